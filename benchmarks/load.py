"""One server under 500 four-seat tables of DiverseCity, each answering every two seconds.

The CPU and memory of a PostgreSQL server are not counted.
"""

import sys

from hosting import servers
from hosting.crowd import Crowd, measure, paced_flags, run
from hosting.tables import DiverseCity, Posting


def main() -> None:
    flags = paced_flags(__doc__, tables=500)
    flags.add_argument("--post", action="store_true", help=Posting.__doc__)
    given = flags.parse_args()
    with servers.tiltboard(given.db) as server:
        crowd = Crowd(server, Posting if given.post else DiverseCity, given.compression)
        run(measure([crowd], given.tables, given.seconds, given.head_start))
    print(f"Tiltboard, {given.tables} tables\n{crowd.figures}")
    sys.exit(bool(crowd.figures.errors))


if __name__ == "__main__":
    main()
