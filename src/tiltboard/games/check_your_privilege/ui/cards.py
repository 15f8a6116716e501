"""A card, as the table's widget is sent it."""

from typing import Any

from tiltboard.games.check_your_privilege.schema.models import Deck, EventCard

KINDS = ("Identity", "Buff", "Event")


def face_of(deck: Deck, name: str) -> dict[str, Any]:
    card = deck.cards[name]
    kind = kind_of(deck, name)
    worth = {} if isinstance(card, EventCard) else {"type": card.type, "vp": card.vp}
    words = {"title": card.title, "does": card.does, "text": card.text}
    return {"name": name, "id": card.id, "kind": kind, **words, **worth}


def kind_of(deck: Deck, name: str) -> str:
    return "Identity" if name in deck.identities else "Buff" if name in deck.buffs else "Event"
