"""A database holds the secrets of open matches, so its files are their owner's alone."""

import os
import stat
from contextlib import suppress
from pathlib import Path

PRIVATE = 0o600


def side_files(database: Path) -> list[Path]:
    """SQLite creates them with the database's own mode."""
    return [Path(f"{os.path.realpath(database)}-{ending}") for ending in ("wal", "shm")]


def create_private(database: Path) -> None:
    """Unless it exists."""
    with suppress(FileExistsError):
        flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY
        os.close(os.open(os.path.realpath(database), flags, PRIVATE))


def make_private(database: Path) -> None:
    for file in (database, *side_files(database)):
        with suppress(OSError):
            file.chmod(stat.S_IMODE(file.stat().st_mode) & PRIVATE)
