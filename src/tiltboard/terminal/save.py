"""Saving a match. Each save is a new file, so no other is ever at risk."""

import json
import os
import secrets
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.records import record_of


def save(position: AnyPosition) -> Path:
    """In the first folder that takes it: this one, the user's own, or the temporary one."""
    record, game = json.dumps(record_of(position)), position.setup.rules.game
    for folder in (Path, Path.home):
        try:
            return _write_new(folder(), game, record)
        except (OSError, RuntimeError):  # The second is a user with no home.
            continue
    return _write_new(Path(tempfile.gettempdir()), game, record)


def _write_new(folder: Path, game: str, record: str) -> Path:
    """It gets its name only once it is whole."""
    staged = folder / f".tiltboard-{secrets.token_hex(6)}"
    file = staged.open("x", encoding="utf-8")
    try:
        with file:
            file.write(record)
            file.flush()
            os.fsync(file.fileno())
        return staged.replace(_claimed(folder, game))
    finally:
        staged.unlink(missing_ok=True)


def _claimed(folder: Path, game: str) -> Path:
    for number in count(1):
        with suppress(FileExistsError):
            (path := folder / f"{game}-{number}.json").touch(exist_ok=False)
            break
    return path
