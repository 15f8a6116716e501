"""One server under 500 four-seat tables of DiverseCity, each answering every two seconds.

The CPU and memory of a PostgreSQL server are not counted.
"""

import sys
from contextlib import ExitStack

from hosting import servers
from hosting.crowd import SPELL, Crowd, measure, paced_flags, run
from hosting.readers import STUDENTS, Readers
from hosting.tables import DiverseCity, Posting


def main() -> None:
    flags = paced_flags(__doc__, tables=500)
    flags.add_argument("--post", action="store_true", help=Posting.__doc__)
    flags.add_argument(
        "--replays",
        action="store_true",
        help=f"Every {SPELL:.0f} seconds, {STUDENTS} students open another long replay at once, "
        "and its record is downloaded.",
    )
    flags.add_argument(
        "--beside", metavar="COMMIT", help="Also play, in turn, at a server of that commit."
    )
    given = flags.parse_args()
    DiverseCity.timers = not given.beside  # They would run out while the other server plays.
    with ExitStack() as running:
        started = {"Tiltboard": running.enter_context(servers.tiltboard(given.db))}
        if given.beside:
            started[f"At {given.beside}"] = running.enter_context(servers.at_commit(given.beside))
        crowds = [
            Crowd(
                server,
                Posting if given.post else DiverseCity,
                given.compression,
                Readers(server.address) if given.replays else None,
            )
            for server in started.values()
        ]
        run(measure(crowds, given.tables, given.seconds, given.head_start))
    for name, crowd in zip(started, crowds, strict=True):
        print(f"{name}, {given.tables} tables\n{crowd.figures}")
    sys.exit(bool(crowds[0].figures.errors))


if __name__ == "__main__":
    main()
