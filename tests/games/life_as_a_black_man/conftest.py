from dataclasses import replace

import pytest

from tests.support.arranging import Arranged
from tiltboard.games.life_as_a_black_man import GAME
from tiltboard.games.life_as_a_black_man.rules.state import board_of
from tiltboard.games.life_as_a_black_man.schema.models import ActionCard
from tiltboard.packs.validation import checked_pack


class ALife(Arranged):
    """Seat 0 is the player under test. The other seats sit out."""

    @property
    def me(self):
        return self.players[0]

    @property
    def board(self):
        return board_of(self.setup)

    def mark(self, kind, *spaces):
        for name in spaces:
            self.board.spaces[name] = self.board.spaces[name]._replace(kind=kind)
        return self

    def stack(self, deck, *effects, **fields):
        """Makes a deck of one card."""
        name = f"{deck}-test"
        self.setup.pack.contents.decks[deck] = [name]
        self.setup.pack.contents.cards[name] = ActionCard(
            id=name, title="Test", text="Test.", effects=list(effects), **fields
        )
        return self

    def draw(self, *effects, **fields):
        """Rolls the next arranged die onto a card with these effects."""
        self.stack("life", *effects, **fields)
        face = self._start.chance.faces[0]
        (space, *_) = self.board.routes(self.me.at, face)
        self.mark("life", space).play("roll")
        return self.play(space) if self.result is None and self.asked[1] == "move" else self

    def career(self, **wanted):
        """Makes the first career with exactly these requirements the only one."""
        pack, wanted = (
            self.setup.pack.contents,
            {"education": "", "type": "", "district": ""} | wanted,
        )
        name = next(
            name
            for name, card in pack.careers.items()
            if all(getattr(card, field) == value for field, value in wanted.items())
        )
        pack.decks["career"] = [name]
        return name


@pytest.fixture
def arrange():
    """A board with nothing on it, in a pack of its own, for the test to mark."""

    def arranged(at="military-a1", dice=(1,), players=2, options=None, **life):
        game = replace(GAME)
        vars(game)["built_in_pack"] = checked_pack(
            GAME.id, GAME.pack_shape, GAME.built_in_pack.data
        )
        match = ALife(game, players, dice, **(options or {}))
        match.mark("", *match.board.spaces)
        for name, value in {"at": at, "type": "creative", **life}.items():
            setattr(match.me, name, value)
        for other in match.players[1:]:
            other.misses = 1000
        return match

    return arranged
