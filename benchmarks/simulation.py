"""The CPU time of simulated matches, beside an earlier commit's in the same run.

    python benchmarks/simulation.py [COMMIT] [--rounds N]

Each version runs in a process of its own, and both play the same matches. They take short turns,
so that a busy moment of the machine falls on both alike.
"""

import argparse
import os
import platform
import subprocess
import sys
import time
from pathlib import Path
from statistics import geometric_mean

from commits import ROOT, source_at

from tiltboard.lab.simulate import Trial, tally_of

FIRST_RELEASE = "6906e4a"
MATCHES_IN_A_ROUND = 3


def play_as_asked() -> None:
    """The worker: for each line of input, the CPU seconds and the decisions of a few matches."""
    trials: dict[tuple[str, str], Trial] = {}
    for line in sys.stdin:
        game, players, bot, number = line.split()
        trial = trials.setdefault((game, bot), Trial(game, (bot,), int(players)))
        first, began = int(number) * MATCHES_IN_A_ROUND, time.process_time()
        tally = tally_of(trial, range(first, first + MATCHES_IN_A_ROUND))
        print(time.process_time() - began, tally.decisions, flush=True)


def worker(source: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, __file__, "--worker"],
        env={**os.environ, "PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def timed(process: subprocess.Popen[str], *asked: object) -> tuple[float, int]:
    print(*asked, file=process.stdin, flush=True)
    seconds, decisions = process.stdout.readline().split()
    return float(seconds), int(decisions)


def compare(commit: str, rounds: int, bots: list[str]) -> None:
    from tiltboard.games.registry import all_games  # A worker's commit may not have it.

    print(platform.python_implementation(), platform.python_version(), platform.machine())
    with source_at(commit) as source, worker(source) as then, worker(ROOT / "src") as now:
        for bot in bots:
            print(f"\n{bot + ': decisions a second':<30}{commit:>10}{'now':>10}{'CPU time':>10}")
            ratios = []
            for game, declared in all_games().items():
                asked = game, min(4, declared.rules.players[-1]), bot
                pairs = [
                    (timed(then, *asked, number), timed(now, *asked, number))
                    for number in range(rounds + 1)
                ][1:]  # The first round reads the pack and fills caches.
                if any(old[1] != new[1] for old, new in pairs):
                    sys.exit(f"The two versions play different matches of {game}.")
                decisions = sum(old[1] for old, _new in pairs)
                before, after = (sum(pair[side][0] for pair in pairs) for side in (0, 1))
                ratios.append(after / before)
                rates = f"{decisions / before:>10,.0f}{decisions / after:>10,.0f}"
                print(f"{game:<30}{rates}{ratios[-1]:>9.2f}x")
            print(f"{'geometric mean':<50}{geometric_mean(ratios):>9.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=FIRST_RELEASE)
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--bots", nargs="+", default=["steady", "random"])
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.worker:
        play_as_asked()
    else:
        compare(arguments.commit, arguments.rounds, arguments.bots)
