"""Processes beside this one, whose work can be abandoned at once."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, InvalidStateError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import connection
from threading import Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

_between_jobs = Lock()
"""A worker that died while sending a result would leave the pool waiting for the rest of it."""


def pool_size(wanted: int) -> int:
    """Windows refuses a pool of over 61 processes."""
    return max(1, min(wanted, 61) if sys.platform == "win32" else wanted)


class Processes(ProcessPoolExecutor):
    """None outlives `shutdown`, or this process. Ctrl-C reaches them all, and they ignore it."""

    _call_queue: "multiprocessing.Queue[Any]"

    def __init__(self, count: int, niceness: int = 0, start_method: str | None = None) -> None:
        self._heard, self._told = multiprocessing.Pipe(duplex=False)
        context = multiprocessing.get_context(start_method)
        super().__init__(pool_size(count), context, _settle, (self._heard, niceness))
        if sys.version_info < (3, 11, 5):
            # These go on writing a large job to a worker that has died, and wait for it at exit.
            self._call_queue.cancel_join_thread()

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        with _ctrl_c_held():
            job = super().submit(_as_a_job, work, *arguments, **named)
            job.__class__ = _Job
        return job

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if not self._told.closed:
            with self._heard, self._told:
                self._told.send("stop")
        super().shutdown(wait, cancel_futures=cancel_futures)


class ProcessPool:
    """For a server. Its processes start when first needed, and again if one is killed."""

    def __init__(self, processes: int, niceness: int = 0) -> None:
        self._processes, self._niceness = processes, niceness
        self._pool: Processes | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """`work`, its arguments and its result must pickle."""
        if self._pool is None:
            self._pool = Processes(self._processes, self._niceness, "spawn")  # It has threads.
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


class _Job(Future[Any]):
    def set_exception(self, exception: BaseException | None) -> None:
        # When a worker dies, Python 3.11 fails cancelled jobs too. That raises, and exit hangs.
        with suppress(InvalidStateError):
            super().set_exception(exception)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so lives until it can ignore Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _as_a_job(work: Callable[..., T], *arguments: Any, **named: Any) -> T:
    _between_jobs.release()
    try:
        return work(*arguments, **named)
    finally:
        _between_jobs.acquire()


def _settle(stop: Any, niceness: int) -> None:
    def end_when_told() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        connection.wait([stop, parent.sentinel])
        if parent.is_alive():
            _between_jobs.acquire(timeout=2)
        os._exit(0)

    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _between_jobs.acquire()
    Thread(target=end_when_told, daemon=True).start()
