"""Whether this process can serve commands, found out by trying."""

import asyncio
from math import inf
from time import monotonic

from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.runtime.faults import report
from tiltboard.rooms.server.service import Rooms

STUCK = "Commands are not being served in time. Restart the server if this lasts."
NO_DATABASE = "The server cannot write to its database. Its log has the cause."
FAULTY = "The server has a fault that keeps it from serving commands. Its log has the cause."


class Health:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._wrote_at = rooms, -inf
        self._trying: asyncio.Task[str | None] | None = None

    async def trouble(self) -> str | None:
        """Those who ask together share one try."""
        if self._trying is None or self._trying.done():
            self._trying = asyncio.create_task(self._try())
        done, _stuck = await asyncio.wait([self._trying], timeout=self._rooms.timings.health_within)
        return done.pop().result() if done else STUCK

    async def _try(self) -> str | None:
        rooms = self._rooms
        if rooms.stalled:  # The scheduler is looking for its return.
            return NO_DATABASE
        try:
            if monotonic() < self._wrote_at + rooms.timings.health_writes_every:
                await rooms.stored(rooms.storage.ping)
            else:
                await rooms.change_together((), lambda _drafts, _now: None)
                await rooms.stored(rooms.storage.probe)
                self._wrote_at = monotonic()
        except StorageFailed:
            return NO_DATABASE
        except Exception as error:
            report("A health check", error)
            return FAULTY
        return FAULTY if rooms.scheduler.failing else None
