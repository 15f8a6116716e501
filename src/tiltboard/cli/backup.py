"""`tiltboard backup` and `tiltboard restore`."""

from pathlib import Path
from typing import Annotated

import typer

from tiltboard.cli.serve import Database


def backup(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A new file.")],
    db: Database = None,
) -> None:
    """Copy the database, even during play.

    Example: tiltboard backup -o friday.sqlite3
    """
    from tiltboard.rooms.storage import usual_database
    from tiltboard.rooms.storage.backup import back_up

    print(f"Wrote {output}, with {_summary(back_up(db or usual_database(), output))}.")


def restore(
    file: Annotated[Path, typer.Argument(help="What `tiltboard backup` wrote.")],
    db: Database = None,
) -> None:
    """Fill an empty database from a backup.

    Example: tiltboard restore friday.sqlite3
    """
    from tiltboard.rooms.storage import backup, described, usual_database

    where = db or usual_database()
    print(f"Restored {_summary(backup.restore(file, where))} to {described(where)}.")


def _summary(rows: dict[str, int]) -> str:
    rooms, classes = rows["rooms"], rows.get("classes", 0)
    return f"{rooms:,} room{'s' * (rooms != 1)} and {classes:,} class{'es' * (classes != 1)}"
