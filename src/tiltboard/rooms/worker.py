"""One thread that does an event loop's jobs in order.

An executor would do, but its two futures for each job cost about as much as a small commit.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar
from weakref import finalize

T = TypeVar("T")

_Job = tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]


class Worker:
    def __init__(self, name: str) -> None:
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=_work, args=(self._jobs,), name=name, daemon=True)
        self._dismiss = finalize(self, self._jobs.put, None)
        self._thread.start()

    def run(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        """A job that is cancelled before its turn is left out."""
        if not self._dismiss.alive:
            raise RuntimeError(f"The {self._thread.name} thread has been closed.")
        done: asyncio.Future[T] = asyncio.Future()
        self._jobs.put((done, work, arguments))
        return done

    def close(self) -> None:
        """Once the jobs that it has been given are done."""
        self._dismiss()
        self._thread.join()


def _work(jobs: SimpleQueue[_Job | None]) -> None:
    while job := jobs.get():
        if not job[0].cancelled():
            _do(*job)
        del job  # It may hold a whole match.


def _do(done: asyncio.Future[Any], work: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    try:
        _report(done, done.set_result, work(*arguments))
    except Exception as error:
        _report(done, done.set_exception, error)


def _report(done: asyncio.Future[Any], settle: Callable[[Any], None], outcome: Any) -> None:
    def in_its_loop() -> None:
        if not done.cancelled():
            settle(outcome)

    with suppress(RuntimeError):  # The loop has closed.
        done.get_loop().call_soon_threadsafe(in_its_loop)
