"""Drawing and discarding."""

from tiltboard.games.check_your_privilege.rules.events import (
    Discarded,
    DiscardReason,
    Drew,
    Reshuffled,
)
from tiltboard.games.check_your_privilege.rules.state import Table


def draw(table: Table, seat: int, count: int) -> None:
    """With both piles empty, there is nothing to draw."""
    pile, hand = table.state.draw_pile, table.state.players[seat].hand
    drawn = table.deal(pile, hand, seat, count)
    if not pile.cards and pile.refill(table.state.discards):
        table.emit(Reshuffled(seat))
        drawn += table.deal(pile, hand, seat, count - drawn)
    table.emit(Drew(seat, drawn))


def discard(table: Table, seat: int, reason: DiscardReason, cards: list[str]) -> None:
    if cards:
        table.state.discards += cards
        table.emit(Discarded(seat, reason, tuple(cards)))
