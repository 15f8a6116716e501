"""Garbage collection, arranged so that a server of many tables seldom stands still for it.

Play makes no cycles, so a look at its new objects finds nothing. They are set aside unseen, until
the next look at everything, unless a sample shows that something is making cycles after all.
"""

import asyncio
import gc
from itertools import count

WHOLE_EVERY = 900
"""Seconds. Looking through every match in memory takes a good part of one."""
SAMPLE_EVERY = 15
FEW = 100
BURST = 50_000
"""New objects within a second, which are looked at whatever the sample showed."""
NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._seconds, self._finds_cycles = count(), False

    def tick(self) -> None:
        """Once a second."""
        second = next(self._seconds)
        if second % WHOLE_EVERY == 0:
            gc.unfreeze()
            gc.collect()
        elif self._finds_cycles or second % SAMPLE_EVERY == 0:
            self._finds_cycles = gc.collect(0) > FEW
        gc.freeze()


async def keep_collecting() -> None:
    gc.set_threshold(BURST, NEVER, NEVER)
    collector = Collector()
    while True:
        collector.tick()
        await asyncio.sleep(1)
