"""Clone and `imagine`, the gain from a second core, and a worker's peak memory. Linux or macOS."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import tiltboard
from tiltboard.games.registry import all_games


def microseconds(work: Callable[[], object], times: int) -> float:
    began = time.process_time()
    for _time in range(times):
        work()
    return (time.process_time() - began) / times * 1e6


def in_mid_match(game: str) -> tiltboard.Match:
    match = tiltboard.new_match(game, seed=1)
    while match.view(None)["turns"] < 12:
        seat = match.waiting[0]
        match.play(seat, match.choices(seat)[0])
    return match


def sim_seconds(games: int, workers: int) -> float:
    flags = f"sim diversecity --bots random --seed 1 --games {games} --workers {workers} --json"
    printed = subprocess.check_output([sys.executable, "-m", "tiltboard", *flags.split()])
    return float(json.loads(printed)["seconds"])


def peak_megabytes() -> float:
    """Of the largest process so far."""
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    for game in all_games():
        match = in_mid_match(game)
        clone = microseconds(match.clone, 100_000)
        imagine = microseconds(partial(match.imagine, match.waiting[0], 1), 500)
        print(f"{game:<22} clone {clone:.2f} µs, imagine {imagine:.0f} µs")
    sim_seconds(100, 1)
    print(f"Peak memory for 100 matches: {peak_megabytes():.0f} MB")
    gain = median(sim_seconds(1500, 1) / sim_seconds(1500, 2) for _round in range(3))
    print(f"Peak memory for 1,500 matches: {peak_megabytes():.0f} MB")
    print(f"Two workers are {gain:.2f} times as fast as one")


if __name__ == "__main__":
    main()
