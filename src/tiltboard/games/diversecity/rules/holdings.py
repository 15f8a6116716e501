"""Gaining and losing Ethnic Cards, and playing face-down ones."""

from collections.abc import Iterable

from tiltboard.games.diversecity.rules.state import Table
from tiltboard.games.diversecity.schema.models import Kept
from tiltboard.kernel import Question

LOSE = Question("lose")
ACCEPT = "accept"


def gain_card(table: Table, seat: int, group: str) -> None:
    state = table.state
    if not state.stack[group]:
        table.emit("stack-empty", seat, group)
    elif not state.players[seat].can_keep(group):
        table.emit("cannot-keep", seat, group)
    else:
        state.stack[group] -= 1
        state.players[seat].cards.append(group)
        table.emit("gains", seat, group)


def return_card(table: Table, seat: int, group: str) -> None:
    table.state.players[seat].cards.remove(group)
    table.state.stack[group] += 1


def lose_cards(table: Table, seats: Iterable[int]) -> None:
    """Each gives up a card of their choice. Only those who have a choice are asked."""
    held = {seat: sorted(set(table.state.players[seat].cards)) for seat in seats}
    chosen = table.ask_all(LOSE, {seat: groups for seat, groups in held.items() if len(groups) > 1})
    for seat, groups in held.items():
        if groups:
            group = chosen.get(seat, groups[0])
            return_card(table, seat, group)
            table.emit("loses", seat, group)


def offer_face_down(
    table: Table, seat: int, question: Question, kinds: tuple[Kept, ...], *about: int | str
) -> str | None:
    """The kind of card that the player turns over, if any.

    Whoever has any face-down card is asked, or the skipped question would tell what they hold.
    """
    pile, cards = table.state.players[seat].face_down, table.pack.cards
    if not pile:
        return None

    def choices() -> list[str]:
        return [*(kind for kind in kinds if any(cards[card].kind == kind for card in pile)), ACCEPT]

    kind = table.ask(seat, question, choices, *about)
    if kind == ACCEPT:
        return None
    card = next(card for card in pile if cards[card].kind == kind)
    pile.remove(card)
    table.state.used.append(card)
    table.emit("plays", seat, card)
    return kind
