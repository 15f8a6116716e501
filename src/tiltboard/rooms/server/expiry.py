"""Deleting the classes, rooms and uploaded packs whose time is up."""

import asyncio
from contextlib import suppress
from math import inf
from typing import NamedTuple

from tiltboard.rooms.errors import Clash, StorageFailed
from tiltboard.rooms.runtime.live_classes import Classes
from tiltboard.rooms.runtime.timeline import DAY
from tiltboard.rooms.server.service import Rooms
from tiltboard.rooms.storage.times import LEAP

KEPT_FOR_DAYS = 30
"""From a room's last change."""
SWEEP_EVERY = 60
IN_PLAY_WITHIN = DAY
"""Before the server last ran. A room that changed in that time was in play."""


class Expiry(NamedTuple):
    by: float
    spared_after: float = inf
    """A room that has changed since then is kept, and so is its class."""


class Sweeper:
    def __init__(self, rooms: Rooms, classes: Classes) -> None:
        self._rooms, self._classes = rooms, classes
        self._starting, self._doubted_at = True, -inf

    async def run(self) -> None:
        """Until it is cancelled."""
        while True:
            with suppress(StorageFailed, Clash):  # The next sweep will find the same.
                await self.sweep()
            await asyncio.sleep(SWEEP_EVERY)

    async def sweep(self) -> None:
        rooms, storage = self._rooms, self._rooms.storage
        for expiry in await self.expiries():
            for code in await rooms.stored(storage.expired_classes, *expiry):
                await self._classes.delete(code)
            before = min(expiry.by - KEPT_FOR_DAYS * DAY, expiry.spared_after)
            while codes := await rooms.stored(storage.delete_idle_rooms, before):
                for code in codes:
                    rooms.cache.forget(code)
            await rooms.stored(storage.tidy, expiry.by)
        self._classes.cache.forget_idle()

    async def expiries(self) -> list[Expiry]:
        """What may be deleted. That cannot be undone, so a date that has leapt is not believed.

        A server that has just started has no way to doubt it, and spares only what was in play.
        """
        rooms, now = self._rooms, self._rooms.clock()
        if rooms.timeline.driven:
            return [Expiry(now)]
        may_confirm = rooms.steady() >= self._doubted_at + LEAP
        sure, newly_doubted = await rooms.stored(rooms.storage.times.dates, now, may_confirm)
        starting, self._starting = self._starting, False
        if newly_doubted:
            self._doubted_at = rooms.steady()
            if starting:
                return [Expiry(sure), Expiry(now, sure - IN_PLAY_WITHIN)]
        # A class that was made before a slow clock was put right is old only on paper.
        return [Expiry(sure, sure - LEAP if self._doubted_at > -inf else inf)]
