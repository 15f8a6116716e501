"""Which time to go by, when the machine sleeps, the server stops or the clock is set.

Rooms store times of the ordinary clock. While any of them waits on it, the server notes the time
in the database each second. If that beat ever leaps, forward or back, the rooms' times are moved
by as much before any command runs, so only time in which people could play is counted.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from tiltboard.rooms.disk import Disk
from tiltboard.rooms.storage import Clash
from tiltboard.rooms.storage.times import GAP, LEAP

BEAT_EVERY = 1.0
IN_PLAY_WITHIN = 86_400
"""Seconds before the server last ran. A room that changed in them was in play."""


class Expiry(NamedTuple):
    by: float
    spared_after: float = inf
    """A room that has changed since then is kept, and so is its class."""


class Timeline:
    def __init__(
        self, disk: Disk, clock: Callable[[], float], steady: Callable[[], float], driven: bool
    ) -> None:
        """A `driven` clock is moved on purpose, so its leaps are time that passes."""
        self._disk, self._clock, self._steady, self._driven = disk, clock, steady, driven
        self._times = disk.storage.times
        self._beating = asyncio.Lock()
        self._beat_at, self._looked_at = -inf, clock()
        self._unbroken_since: float | None = None
        self._starting, self._doubted_at = True, -inf

    def look(self) -> float:
        """The clock as it is. After a leap everyone gets time to find the server again."""
        now = self._clock()
        if abs(now - self._looked_at) > GAP and not self._driven:
            self._disk.working_since = now
        self._looked_at = now
        return now

    async def now(self) -> float:
        """A time that stored times may be compared with."""
        async with self._beating:
            now = self.look()
            return now if self._beat_at <= now < self._beat_at + BEAT_EVERY else await self._beat()

    async def _beat(self) -> float:
        disk = self._disk
        await disk.recover()  # A beat is small, and must not count time that refuses answers.
        closing_gaps = not self._driven or self._unbroken_since != disk.working_since
        while True:
            with suppress(Clash):
                self._beat_at, moved = await disk.run(self._times.beat, self._clock, closing_gaps)
                break
        self._unbroken_since = disk.working_since
        if moved:
            disk.look_again()
        return self._beat_at

    async def expiries(self) -> list[Expiry]:
        """What may be deleted. That cannot be undone, so a date that has leapt is not believed.

        A server that has just started has no way to doubt it, and spares only what was in play.
        """
        now = self._clock()
        if self._driven:
            return [Expiry(now)]
        may_confirm = self._steady() >= self._doubted_at + LEAP
        sure, newly_doubted = await self._disk.run(self._times.dates, now, may_confirm)
        starting, self._starting = self._starting, False
        if newly_doubted:
            self._doubted_at = self._steady()
            if starting:
                return [Expiry(sure), Expiry(now, sure - IN_PLAY_WITHIN)]
        # A class that was made before a slow clock was put right is old only on paper.
        return [Expiry(sure, sure - LEAP if self._doubted_at > -inf else inf)]
