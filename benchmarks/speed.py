"""Decisions per CPU second under uniformly random play, beside three peers, on one core.

The peers are not dependencies. Add them with:
    pip install catanatron==3.2.1 rlcard==1.2.0 open_spiel==2.0.2 setuptools
"""

import platform
import random
import sys
import time
from collections.abc import Callable
from itertools import count
from statistics import geometric_mean, median
from unittest.mock import patch

from tiltboard.games.city_escape.rules.contests.catalog import POOLS
from tiltboard.games.registry import all_games
from tiltboard.lab.simulate import Trial, tally_of

SECONDS = 1
ROUNDS = 5
Play = Callable[[], int]
"""Plays a little, and gives the number of decisions."""


def ours(game: str) -> Play:
    trial, firsts = (
        Trial(game, ("random",), min(4, all_games()[game].rules.players[-1])),
        count(0, 5),
    )
    return lambda: tally_of(trial, range(first := next(firsts), first + 5)).decisions


def without_spoons() -> Play:
    play, others = ours("city-escape"), tuple(set(POOLS["firefight"]) - {"spoons"})
    return patch.dict(POOLS, firefight=tuple(sorted(others)))(play)


def catanatron() -> Play:
    from catanatron import Color, Game, RandomPlayer

    def play() -> int:
        game = Game([RandomPlayer(colour) for colour in Color])
        game.play()
        return len(game.state.actions)

    return play


def uno(with_step: bool) -> Play:
    """`step` also describes the next player's hand. Without it, only the round is played."""
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    act = game.step if with_step else lambda action: game.round.proceed_round(game.players, action)

    def play() -> int:
        game.init_game()
        for decisions in count():
            if game.is_over():
                return decisions
            act(random.choice(game.get_legal_actions()))
        raise AssertionError

    return play


def maedn() -> Play:
    import pyspiel

    game = pyspiel.load_game("maedn", {"players": 4})

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
        return decisions

    return play


def rate(play: Play) -> float:
    began, decisions = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        decisions += play()
    return decisions / spent


def main() -> None:
    plays = {game: ours(game) for game in all_games()} | {
        "city-escape, no Spoons": without_spoons()
    }
    if "--alone" not in sys.argv:
        plays |= {
            "Catanatron": catanatron(),
            "RLCard": uno(with_step=True),
            "RLCard, bare round": uno(with_step=False),
            "OpenSpiel": maedn(),
        }
    # In turns, so that a busy moment falls on all alike.
    rounds = [{name: rate(play) for name, play in plays.items()} for _round in range(ROUNDS)]
    rates = {name: median(one[name] for one in rounds) for name in plays}
    rates["geometric mean of five"] = geometric_mean(rates[game] for game in all_games())
    print(platform.python_implementation(), platform.python_version(), platform.machine())
    for name, speed in rates.items():
        peers = [peer for peer in ("Catanatron", "RLCard", "OpenSpiel") if peer in rates]
        ratios = "".join(f"{speed / rates[peer]:>8.2f} x {peer}" for peer in peers)
        print(f"{name:<26}{speed:>9,.0f}{ratios}")


if __name__ == "__main__":
    main()
