"""Turning over a card that was kept: Pepper Spray, an Officer, Bail or a Parking Permit."""

from tiltboard.games.diversecity.rules.events import TurnedOver
from tiltboard.games.diversecity.rules.state import Table
from tiltboard.games.diversecity.schema.models import Kept
from tiltboard.kernel import Question

ACCEPT = "accept"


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
    table.emit(TurnedOver(seat, card))
    return kind
