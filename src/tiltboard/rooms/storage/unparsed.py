"""Rooms read without parsing their turns, which is left to another process.

Fetching a long match takes a millisecond. Parsing it takes a hundred times that, and every table's
commits would wait meanwhile.
"""

import json
import logging
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tiltboard.rooms.cards import pack_from
from tiltboard.rooms.room import Room
from tiltboard.rooms.storage.database import Database, Row
from tiltboard.rooms.storage.packs import Packs
from tiltboard.rooms.storage.rows import room_from

BETWEEN = "\0"
"""No JSON holds it."""

log = logging.getLogger(__name__)


class RoomRows(NamedTuple):
    """A room as the database has it, small enough to send with a hundred others."""

    code: str
    sequence: int
    state: str
    heading: str | None
    pack_and_turns: bytes

    @property
    def over(self) -> bool:
        return self.heading is not None and json.loads(self.heading)["result"] is not None

    @property
    def players(self) -> int:
        return len(json.loads(self.state)["seats"])

    def parsed(self) -> Room:
        pack, *turns = zlib.decompress(self.pack_and_turns).decode().split(BETWEEN)
        row = self.sequence, self.state, self.heading
        return room_from(self.code, row, _pack(pack), turns, None)


def readable(tables: Iterable[RoomRows]) -> list[Room]:
    """A class goes on without a table that cannot be read."""
    rooms = []
    for rows in tables:
        try:
            rooms.append(rows.parsed())
        except Exception:
            log.exception("Room %s cannot be read, and is left out of its class", rows.code)
    return rooms


_pack = lru_cache(maxsize=4)(lambda written: pack_from(json.loads(written)))


class UnparsedRooms:
    def __init__(self, db: Database, packs: Packs) -> None:
        self._db, self._packs = db, packs

    def outline(self, code: str) -> Room | None:
        """Its seats and its setup, with no match."""
        with self._db.reading():
            if (row := self._row(code)) is None:
                return None
            sequence, state, _heading, pack_hash = row
            return room_from(code, (sequence, state, None), self._packs.read(pack_hash), (), None)

    def rows(self, code: str) -> RoomRows | None:
        db = self._db
        with db.reading():
            if (row := self._row(code)) is None:
                return None
            sequence, state, heading, pack_hash = row
            bodies = db.execute("SELECT body FROM packs WHERE hash = ?", (pack_hash,))
            bodies += db.execute("SELECT body FROM turns WHERE room = ? ORDER BY number", (code,))
        joined = BETWEEN.join(body for (body,) in bodies).encode()
        return RoomRows(code, sequence, state, heading, zlib.compress(joined, 1))

    def _row(self, code: str) -> Row | None:
        query = "SELECT sequence, state, heading, pack FROM rooms WHERE code = ?"
        return next(iter(self._db.execute(query, (code,))), None)
