"""The soonest time at which a room is known to be due. Commands set it, and the scheduler waits."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from math import inf

TICK = 0.05
"""The shortest wait, as a room may be due and yet left alone."""


class Alarm:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._at, self._moved = clock, inf, asyncio.Event()

    def clear(self) -> None:
        self._at = inf

    def set(self, at: float | None) -> None:
        """Unless it is set for sooner."""
        if at is not None and at < self._at:
            self._at = at
            self._moved.set()

    async def wait(self, longest: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(longest):
                while True:
                    self._moved.clear()
                    left = min(self._at - self._clock(), longest)
                    async with asyncio.timeout(max(left, TICK)):
                        await self._moved.wait()
