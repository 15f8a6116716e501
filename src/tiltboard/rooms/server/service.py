"""A server's rooms: in play on a database, with bots that search in other processes."""

import time
from collections.abc import Callable
from typing import TypeVar

from tiltboard.rooms.keys import is_code, tidy_code
from tiltboard.rooms.room import Room
from tiltboard.rooms.runtime.faults import Loop
from tiltboard.rooms.runtime.live_rooms import LiveRooms, no_such_room
from tiltboard.rooms.runtime.notifications import Notifications
from tiltboard.rooms.server.search_pool import SearchPool
from tiltboard.rooms.storage import Storage
from tiltboard.rooms.storage.sql_store import SqlStore
from tiltboard.rooms.storage.unparsed import RoomRows
from tiltboard.rooms.timings import USUAL_TIMINGS, Timings

T = TypeVar("T")


class Rooms(LiveRooms):
    def __init__(
        self,
        storage: Storage,
        clock: Callable[[], float] | None = None,
        timings: Timings = USUAL_TIMINGS,
        search: SearchPool | None = None,
    ) -> None:
        notifications = Notifications()
        self._sql = SqlStore(storage, notifications, clock or time.time, timings)
        self._search = search or SearchPool()
        super().__init__(self._sql, notifications, self._search, clock, timings)
        self.storage = storage
        self.stored = self._sql.run
        """Calls a method of `storage` in the database's thread."""

    def loops(self) -> dict[str, Loop]:
        return super().loops() | {"Listening to other processes": self._sql.listen}

    def close(self) -> None:
        self._search.close()
        self._sql.close()

    async def outline(self, typed: str) -> Room:
        """A room whose match may be left out, so that it costs the same however long that is."""
        code = tidy_code(typed)
        held = None if self.store.shared else self.cache.held(code)
        return held or await self._read(self.storage.unparsed.outline, code)

    async def rows(self, code: str) -> RoomRows:
        """For a side process to parse."""
        return await self._read(self.storage.unparsed.rows, code)

    async def _read(self, read: Callable[[str], T | None], code: str) -> T:
        if is_code(code) and (found := await self.stored(read, code)):
            return found
        raise no_such_room(code)
