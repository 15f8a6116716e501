"""The faults in a Check Your Privilege pack that no single card shows."""

from collections.abc import Iterator

from tiltboard.games.check_your_privilege.art import DRAWINGS
from tiltboard.games.check_your_privilege.events import SEAT
from tiltboard.games.check_your_privilege.parts import Buff, Deck, EventCard, Goals, Identity
from tiltboard.kernel.errors import unknown
from tiltboard.packs import Decks, Fault, PackShape, by_copy, shared_ids


def check(decks: Decks, _goals: Goals) -> Iterator[Fault]:
    yield from shared_ids(decks)
    for deck, cards in decks.items():
        for card in cards:
            file, where = f"{deck}.toml", f"card {card.id!r}"
            if card.id == "back" or card.id.startswith(SEAT):
                yield Fault(file, where, "The table uses this id itself. Choose another")
            if card.art and card.art not in DRAWINGS:
                yield Fault(file, where, str(unknown("art", card.art, sorted(DRAWINGS))))


def build(decks: Decks, goals: Goals) -> Deck:
    identities, buffs, events = (by_copy(decks[name]) for name in ("identities", "buffs", "events"))
    names = {name: card.title.casefold() for name, card in identities.items()}
    abilities = {name: card.ability for name, card in identities.items() if card.ability}
    return Deck(identities, buffs, events, identities | buffs | events, goals, names, abilities)


PACK_SHAPE = PackShape(
    decks={"identities": Identity, "buffs": Buff, "events": EventCard},
    board=Goals,
    check=check,
    build=build,
)
