"""Sharing one asyncio task among all who ask for the same thing."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from itertools import islice
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class TaskCache(Generic[T]):
    """The latest tasks, done or under way. One that fails is forgotten."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Hashable, asyncio.Future[T]] = {}

    def get(self, key: Hashable, start: Callable[[], Awaitable[T]]) -> asyncio.Future[T]:
        work = self._kept.pop(key, None)
        if work is None or _failed(work):
            work = asyncio.ensure_future(start())
            work.add_done_callback(_failed)  # Nobody may be waiting, and asyncio would complain.
        # Work under way stays, or whoever comes back for it would begin it again.
        done = (old for old, one in self._kept.items() if one.done())
        for old in [*islice(done, max(0, len(self._kept) + 1 - self._most))]:
            del self._kept[old]
        self._kept[key] = work
        return work

    async def result(self, key: Hashable, start: Callable[[], Awaitable[T]]) -> T:
        """The work goes on if this caller gives up."""
        return await asyncio.shield(self.get(key, start))

    def forget(self, key: Hashable) -> None:
        self._kept.pop(key, None)

    def cancel(self) -> None:
        for work in self._kept.values():
            work.cancel()
        self._kept.clear()


def _failed(work: asyncio.Future[Any]) -> bool:
    return work.done() and (work.cancelled() or work.exception() is not None)
