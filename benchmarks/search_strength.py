"""How often one search bot wins among others, taking each seat in turn, at the fewest players.

Usage: python benchmarks/search_strength.py GAME RIVAL MATCHES
"""

import sys

from tiltboard.games.registry import find_game
from tiltboard.lab.intervals import wilson
from tiltboard.lab.simulate import Trial


def main(game: str, rival: str, matches: int) -> None:
    players, wins = find_game(game).rules.players[0], 0
    for number in range(matches):
        seat = number % players
        bots = tuple("search" if each == seat else rival for each in range(players))
        ((result, _decisions),) = Trial(game, bots, seed=1).outcomes(range(number, number + 1))
        wins += seat in result.winners
        low, high = wilson(wins, number + 1)
        print(
            f"{wins} of {number + 1} ({low:.1%} to {high:.1%}); a share is {1 / players:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
