"""Which time to go by, when the machine sleeps, the server stops or the clock is set.

Rooms store times of the ordinary clock. While any of them waits on it, the server notes the time
in the database each second. If that beat ever leaps, forward or back, the rooms' times are moved
by as much before any command runs, so only time in which people could play is counted.
"""

import asyncio
from collections.abc import Callable
from math import inf

from tiltboard.rooms.runtime.store import Store

DAY = 86_400
BEAT_EVERY = 1.0
GAP = 3.0
"""Seconds between beats, forward or back, beyond which the time is not counted."""


class Timeline:
    def __init__(self, store: Store, clock: Callable[[], float], driven: bool) -> None:
        """A `driven` clock is moved on purpose, so its leaps are time that passes."""
        self._store, self._clock, self.driven = store, clock, driven
        self._beating = asyncio.Lock()
        self._beat_at, self._looked_at = -inf, clock()
        self._running_since = self._store_since = store.working_since
        self._beaten_since: float | None = None

    def running_since(self) -> float:
        """The start, the store's return or the clock's last leap, whichever came last."""
        if self._store_since != self._store.working_since:
            self._running_since = self._store_since = self._store.working_since
        return self._running_since

    def look(self) -> float:
        """The clock as it is. After a leap everyone gets time to find the server again."""
        now = self._clock()
        if abs(now - self._looked_at) > GAP and not self.driven:
            self._running_since, self._store_since = now, self._store.working_since
        self._looked_at = now
        return now

    async def now(self) -> float:
        """A time that stored times may be compared with."""
        async with self._beating:
            now = self.look()
            if self._beat_at <= now < self._beat_at + BEAT_EVERY:
                return now
            broken = self._beaten_since != self.running_since()
            self._beat_at = await self._store.beat(closing_gaps=broken or not self.driven)
            self._beaten_since = self.running_since()
            return self._beat_at
