from tests.games.check_your_privilege.arranged import a_win_that_steady_misses
from tiltboard.bots.search import Search
from tiltboard.games.check_your_privilege import GAME
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from


def test_search_finds_a_win_that_steady_misses():
    sight = Sight.of(a_win_that_steady_misses().position, 1)
    assert GAME.steady(sight, Chance(key_from(1))) == "end"
    assert Search(GAME.steady, 24)(sight, Chance(key_from(1))) == "event:delivery:white-5"
