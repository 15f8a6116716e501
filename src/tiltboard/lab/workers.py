"""Sharing numbered matches among cores or machines. Results come in order, whoever made them."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from tiltboard.kernel.errors import TiltboardError

T = TypeVar("T")

BATCH = 25


@dataclass(frozen=True, slots=True)
class Workers:
    count: int | None = None
    """By default one for each core."""
    cluster: str | None = None
    """The address of a Dask scheduler, to use in place of this machine's cores."""


def spread(
    work: Callable[[range], T], games: int, workers: Workers, batch: int = BATCH
) -> Iterator[T]:
    """The result of `work`, which must pickle, for each batch of the numbers below `games`."""
    batches = (range(first, min(first + batch, games)) for first in range(0, games, batch))
    count = min(workers.count or _cores(), -(-games // batch))
    if count == 1 and workers.cluster is None:
        yield from map(work, batches)
        return
    with _pool(count, workers.cluster) as (pool, size):
        # `pool.map` would queue every batch at once, and memory would grow with the games.
        running: deque[Future[T]] = deque()
        try:
            for numbers in batches:
                running.append(pool.submit(work, numbers))
                if len(running) > 4 * size:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenExecutor:
            raise TiltboardError("A worker was killed, perhaps for memory. Use fewer.") from None
        finally:
            for future in running:
                future.cancel()


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def _pool(count: int, cluster: str | None) -> Iterator[tuple[Executor, int]]:
    if cluster is not None:
        from tiltboard.lab.cluster import connected

        with connected(cluster) as pool:
            yield pool
        return
    # Ctrl-C reaches every process, and only the first has anything to say.
    local = ProcessPoolExecutor(
        count, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield local, count
    finally:
        local.shutdown(wait=False, cancel_futures=True)
