"""A pack, as the rules read it."""

from tiltboard.games.life_as_a_black_man.schema.board import City
from tiltboard.games.life_as_a_black_man.schema.effects import COURTS
from tiltboard.games.life_as_a_black_man.schema.models import (
    ACTION_DECKS,
    ActionCard,
    BoardSpec,
    Career,
    read_verdict,
)
from tiltboard.packs import Decks, by_copy


class Contents:
    def __init__(self, decks: Decks, spec: BoardSpec) -> None:
        self.decks = {name: list(by_copy(cards)) for name, cards in decks.items()}
        self.careers: dict[str, Career] = by_copy(decks["career"])
        self.cards: dict[str, ActionCard] = by_copy(
            card for name in ACTION_DECKS for card in decks[name]
        )
        self.verdicts = {
            court: [read_verdict(written) for written in getattr(spec.verdicts, court)]
            for court in COURTS
        }
        self.boards = {"full": City(spec, spec.full), "short": City(spec, spec.short)}
