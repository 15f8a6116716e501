"""The twelve decks and the two boards, checked and made ready for the rules."""

from collections.abc import Iterator

from tiltboard.games.life_as_a_black_man.board import Board
from tiltboard.games.life_as_a_black_man.parts import ActionCard, Career, Plan, read_verdict
from tiltboard.games.life_as_a_black_man.vocabulary import COURTS, EFFECTS
from tiltboard.packs import Card, Decks, Fault, PackShape, by_copy, shared_ids

ACTION_DECKS = (
    *("hollywood", "university", "military", "hood", "corporate"),
    *("church", "prison", "life", "racism", "crime", "police"),
)

_ONLY_IN = {
    "reduce": ("church",),
    "longer": ("prison",),
    "shorter": ("prison",),
    "release-to": ("church", "prison"),
}
_HELD = ("reduce", "release-to")
_NEVER_IN = {
    "church": ("forward", "back", "court"),
    "prison": ("forward", "back", "go-to", "court", "career"),
}


class Contents:
    def __init__(self, decks: Decks, plan: Plan) -> None:
        self.decks = {name: list(by_copy(cards)) for name, cards in decks.items()}
        self.careers: dict[str, Career] = by_copy(decks["career"])
        self.cards: dict[str, ActionCard] = by_copy(
            card for name in ACTION_DECKS for card in decks[name]
        )
        self.verdicts = {
            court: [read_verdict(written) for written in getattr(plan.verdicts, court)]
            for court in COURTS
        }
        self.boards = {"full": Board(plan, plan.full), "short": Board(plan, plan.short)}


def check(decks: Decks, _plan: Plan) -> Iterator[Fault]:
    yield from shared_ids(decks)
    for deck, cards in decks.items():
        for card in cards:
            file, where = f"{deck}.toml", f"card {card.id!r}"
            branches = card.branches if deck != "career" else ()
            if sum(effect.name in _HELD for branch in branches for effect in branch) > 1:
                yield Fault(file, where, "A card can be held for one thing only. Remove one")
            for branch in branches:
                names = [effect.name for effect in branch]
                for name in names:
                    if deck not in _ONLY_IN.get(name, (deck,)) or name in _NEVER_IN.get(deck, ()):
                        words = EFFECTS[name].says.replace(" {}", "")
                        yield Fault(file, where, f"No {deck} card can say “{words}”. Remove {name}")
                if "court" in names[:-1]:
                    yield Fault(file, where, "Nothing can follow going to court. Put it last")


DECKS: dict[str, type[Card]] = {**dict.fromkeys(ACTION_DECKS, ActionCard), "career": Career}
PACK_SHAPE = PackShape(decks=DECKS, board=Plan, check=check, build=Contents)
