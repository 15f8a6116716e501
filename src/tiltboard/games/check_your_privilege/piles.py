"""Drawing and discarding."""

from tiltboard.games.check_your_privilege.state import Table


def draw(table: Table, seat: int, count: int) -> None:
    """With both piles empty, there is nothing to draw."""
    state, drawn = table.state, 0
    for _card in range(count):
        _reshuffle_if_empty(table, seat)
        if state.draw_pile:
            state.players[seat].hand.add(table.draw(state.draw_pile, seat, seen_by=(seat,)))
            drawn += 1
    table.emit("draws", seat, drawn)
    _reshuffle_if_empty(table, seat)


def _reshuffle_if_empty(table: Table, seat: int) -> None:
    if table.state.draw_pile.refill(table.state.discards):
        table.emit("reshuffles", seat)


def discard(table: Table, seat: int, why: str, cards: list[str]) -> None:
    if cards:
        table.state.discards += cards
        table.emit("discards", seat, why, tuple(cards))
