"""Drawing and discarding."""

from tiltboard.games.check_your_privilege.state import Table


def draw(table: Table, seat: int, count: int) -> None:
    """With both piles empty, there is nothing to draw."""
    pile, hand, drawn = table.state.draw_pile, table.state.players[seat].hand, 0
    while (pile.cards or _reshuffled(table, seat)) and drawn < count:
        hand.add(table.draw(pile, seat, seen_by=(seat,)))
        drawn += 1
    table.emit("draws", seat, drawn)


def _reshuffled(table: Table, seat: int) -> bool:
    if refilled := table.state.draw_pile.refill(table.state.discards):
        table.emit("reshuffles", seat)
    return refilled


def discard(table: Table, seat: int, why: str, cards: list[str]) -> None:
    if cards:
        table.state.discards += cards
        table.emit("discards", seat, why, tuple(cards))
