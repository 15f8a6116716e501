"""Stored moves per server CPU second, beside boardgame.io 0.50, which npm installs for the run.

One generator plays both, with the same tables, pace and length of match. What differs:
boardgame.io plays a far smaller game, and pushes its bare state and the newest log entry, where
Tiltboard pushes a worded prompt, scene and log. It pushes before it stores, never syncs a file,
and by default declines compression. Its file storage rewrites a match's whole log at each move,
so it does better in younger matches: try `--head-start 0`.
"""

import sys

from hosting import servers
from hosting.crowd import Crowd, measure, paced_flags, run
from hosting.tables import DiverseCity, Ring


def main() -> None:
    given = paced_flags(__doc__, tables=200).parse_args()
    with servers.scratch_folder() as installed:
        servers.install_boardgame_io(installed)
        with (
            servers.tiltboard(given.db) as ours,
            servers.boardgame_io(installed, in_files=True) as in_files,
            servers.boardgame_io(installed, in_files=False) as in_memory,
        ):
            crowds = {
                "Tiltboard": Crowd(ours, DiverseCity, given.compression),
                "boardgame.io in files": Crowd(in_files, Ring, given.compression),
                "boardgame.io in memory": Crowd(in_memory, Ring, given.compression),
            }
            run(measure([*crowds.values()], given.tables, given.seconds, given.head_start))

    for title, crowd in crowds.items():
        print(f"{title}, {given.tables} tables\n{crowd.figures}\n")
    rates = {title: crowd.figures.moves_per_cpu_second for title, crowd in crowds.items()}
    our_rate = rates.pop("Tiltboard")
    print(f"Moves per server CPU second\n  {'Tiltboard':<24}{our_rate:>6,.0f}")
    for title, rate in rates.items():
        print(f"  {title:<24}{rate:>6,.0f}   Tiltboard: {our_rate / rate:.2f}×")
    sys.exit(any(crowd.figures.errors for crowd in crowds.values()))


if __name__ == "__main__":
    main()
