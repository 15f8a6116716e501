"""Storage as the event loop uses it: in a thread, and with a watch on whether it works."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from math import inf
from typing import Any, TypeVar

from tiltboard.rooms.errors import StorageFailed
from tiltboard.rooms.faults import contained
from tiltboard.rooms.storage import Busy, Clash, Save, Storage

T = TypeVar("T")

FROZEN_AFTER = 20
"""Seconds without a reply, after which a database server is taken to be lost."""
LOOK_AHEAD = 2

log = logging.getLogger(__name__)


class Disk:
    def __init__(self, storage: Storage, clock: Callable[[], float]) -> None:
        self.storage, self._clock = storage, clock
        self.stalled = False
        self.working_since = clock()
        self.on_stall: Callable[[], None] = lambda: None
        """Called when `stalled` changes."""
        self.hearers: dict[str, Callable[[list[Any] | None], None]] = {}
        """For each kind of news from other processes. None means that some may have been missed."""
        self._thread = ThreadPoolExecutor(1, "storage")
        self.next_due = inf
        """When a room must next be woken, as far as this process knows."""
        self.any_waiting = False
        """Whether any room waited on the clock at the last look."""
        self.on_sooner: Callable[[], None] = lambda: None
        """Called when a command has brought that forward."""

    def close(self) -> None:
        watchdog = threading.Timer(FROZEN_AFTER, self.storage.hang_up)
        watchdog.start()
        try:
            self._thread.shutdown()
        finally:
            watchdog.cancel()
        self.storage.close()

    async def run(self, work: Callable[..., T], *arguments: Any, quietly: bool = False) -> T:
        watchdog = self.storage.shared and asyncio.get_running_loop().call_later(
            FROZEN_AFTER, self.storage.hang_up
        )
        try:
            job = self._thread.submit(contained, "Storage", work, *arguments, quietly=quietly)
            return await asyncio.wrap_future(job)
        except Busy:
            raise
        except StorageFailed as error:
            self._note(error)
            raise
        finally:
            if watchdog:
                watchdog.cancel()

    async def due(self, now: float) -> list[tuple[str, float]]:
        """The rooms that must be woken, and since when."""
        self.next_due = inf
        soon, self.any_waiting, meddled = await self.run(self.storage.glance, now + LOOK_AHEAD)
        if meddled:
            self.look_again()
        if soon:
            self.next_due = min(self.next_due, soon[0][1])
        return [(code, at) for code, at in soon if at <= now]

    async def save(self, saves: Sequence[Save]) -> Sequence[Exception | None]:
        """Returns once they are on the disk, with the failure of each that is not."""
        if not saves:
            return ()
        try:
            await self.run(self.storage.save, *saves, quietly=len(saves) > 1)
        except Exception as failure:
            if len(saves) == 1 or type(failure) is StorageFailed:
                return [failure] * len(saves)
            # Only those that clash or raise, or whose room is locked, are to be refused.
            return [(await self.save([save]))[0] for save in saves]
        self._note(None)
        if (due := min([at for save in saves for at in save.wakes], default=inf)) < self.next_due:
            self.next_due = due
            self.on_sooner()
        return [None] * len(saves)

    def tell(self, kind: str, news: list[Any]) -> None:
        """To the other processes, for what may as well be lost as come late."""
        if self.storage.shared and not self.stalled:
            self._thread.submit(contained, "Storage", self.storage.tell, kind, news)

    async def recover(self) -> None:
        """Learns that the database is back, even while nobody has anything to store."""
        if self.stalled:
            with suppress(Clash):
                await self.run(self.storage.probe)
                self._note(None)

    def _note(self, failure: StorageFailed | None) -> None:
        if self.stalled == (failure is not None):
            return
        self.stalled, self.working_since = failure is not None, self._clock()
        if failure:
            log.error("The database failed, and commands are refused until it is back: %s", failure)
        else:
            log.warning("The database is back")
            self.look_again()  # A command may have been stored although its reply was lost.
        self.on_stall()

    def look_again(self) -> None:
        for hear in self.hearers.values():
            hear(None)

    @contextmanager
    def listening(self) -> Iterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def pass_on(kind: str | None, news: list[Any]) -> None:
            for name, hear in self.hearers.items():
                if kind in (name, None) and not stop.is_set():
                    loop.call_soon_threadsafe(hear, news if kind else None)

        threading.Thread(target=self.storage.listen, args=(pass_on, stop), daemon=True).start()
        try:
            yield
        finally:
            stop.set()
