import pytest

from tests.support.arranging import Arranged
from tiltboard.games.privilege import GAME
from tiltboard.games.privilege.rules.state import Piece
from tiltboard.games.privilege.schema.squares import NAMES, SUCCESS

PURPLE = ("eyes-blue", "hair-red", "skin-light", "gender-female")
ORANGE = ("eyes-brown", "hair-black", "skin-light", "gender-female")
MARKS = {"purples": "eyes-blue", "oranges": "eyes-brown", "nobodys": "eyes-green"}


@pytest.fixture
def arrange():
    """Pieces are "e4", or "e3>e4" to say where one came from. Unnamed squares are open to both."""

    def arranged(
        purple="e4", orange="j10", banks=(0, 0), dice=(), rules="repaired", house="", **marked
    ):
        match = Arranged(GAME, dice=dice, rules=rules, **dict.fromkeys(house.split(), True))
        squares = [SUCCESS] * 10 + ["skin-light"] * 80 + [SUCCESS] * 10
        for kind, names in marked.items():
            for name in names.split():
                squares[NAMES.index(name)] = MARKS.get(kind.removesuffix("_at"), kind[:-3])
        state = match.state
        state.squares, state.first_characters = tuple(squares), (PURPLE, ORANGE)
        for player, character, pieces, bank in zip(
            state.players, (PURPLE, ORANGE), (purple, orange), banks, strict=True
        ):
            player.character, player.bank = character, bank
            player.pieces = [
                Piece(*map(NAMES.index, reversed(piece.split(">")))) for piece in pieces.split()
            ]
        return match

    return arranged
