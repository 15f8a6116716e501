"""Matches to check the adapters against."""

import pytest

from tests.support import suite
from tiltboard.adapters.polling import Poll
from tiltboard.adapters.tree import root
from tiltboard.games.registry import all_games
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from

GAMES = [game for game in all_games().values() if game.encoding]
SHORT = {"length": "short"}
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
each_setup = pytest.mark.parametrize(
    ("game", "setup"),
    [
        pytest.param(
            game, setup, id="-".join([game.id, str(setup.players), *setup.options.values()])
        )
        for game in GAMES
        for setup in suite.every_setup(game)
    ],
)


def chance_of(*seed):
    return Chance(key_from(*seed))


def polls(game, setup, seed, bot="random"):
    return map(Poll, suite.positions(game, setup, seed, bot))


def nodes(codec, seed):
    """Each node of a match that is played at random."""
    node, chance = root(codec), chance_of(seed)
    yield node
    while node.legal:
        node = node.child(chance.pick(node.legal))
        yield node


def first(found):
    return next(iter(found))
