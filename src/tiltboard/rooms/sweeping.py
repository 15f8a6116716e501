"""Deleting the classes, rooms and uploaded packs whose time is up."""

import asyncio
from contextlib import suppress

from tiltboard.rooms.classes.service import Classes
from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.storage import Clash

SWEEP_EVERY = 60


async def sweep(classes: Classes) -> None:
    for expiry in await classes.rooms.timeline.expiries():
        await classes.sweep(expiry)
        await classes.rooms.sweep(expiry)


async def keep_sweeping(classes: Classes) -> None:
    while True:
        with suppress(StorageFailed, Clash):  # The next sweep will find the same.
            await sweep(classes)
        await asyncio.sleep(SWEEP_EVERY)
