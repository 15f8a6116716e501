"""The long runs of `scripts/soak`."""

import pytest

from tests.support import suite
from tiltboard.games.registry import all_games
from tiltboard.lab.intervals import wilson
from tiltboard.lab.simulate import Trial, tally_of

pytestmark = pytest.mark.soak

MATCHES = 10_000
PARTS = 20

each_table = pytest.mark.parametrize(
    ("game", "players", "length"),
    [
        (game.id, players, length)
        for game in all_games().values()
        for players in game.rules.players
        for length in ("full", "short")
    ],
)


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.id)
def test_ten_thousand_matches_pass_the_common_suite(game, part):
    setups = suite.every_setup(game)
    for seed in range(part, MATCHES, PARTS):
        bot = "steady" if seed // len(setups) % 4 == 0 else "random"
        suite.play_checked(
            game, setups[seed % len(setups)], seed, bot, close_checks=int(seed % 101 == 0)
        )


@each_table
def test_steady_matches_end_with_a_winner(game, players, length):
    tally = tally_of(Trial(game, ("steady",), players, {"length": length}), range(1000))
    assert tally.endings["won"] >= 990


@each_table
def test_a_steady_bot_among_random_ones_wins_more_than_its_share(game, players, length):
    each, wins = 1000 // players, 0
    for seat in range(players):
        bots = tuple("steady" if other == seat else "random" for other in range(players))
        trial = Trial(game, bots, players, {"length": length}, seed=seat)
        wins += tally_of(trial, range(each)).wins[seat]
    low, _high = wilson(wins, each * players)
    assert low > 1 / players
