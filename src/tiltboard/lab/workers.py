"""Sharing numbered matches among cores or machines. Results come in order, whoever made them."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from tiltboard.kernel.errors import TiltboardError
from tiltboard.lab.cluster import connected
from tiltboard.lab.pools import Pool
from tiltboard.processes import CORES, Processes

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
    count = min(workers.count or CORES, -(-games // batch))
    if count == 1 and workers.cluster is None:
        yield from map(work, batches)
        return
    # Leaving either pool abandons whatever is still running.
    with _started(count) if workers.cluster is None else connected(workers.cluster) as pool:
        # `map` would queue every batch at once, and memory would grow with the games.
        running: deque[Future[T]] = deque()
        try:
            for numbers in batches:
                running.append(pool.executor.submit(work, numbers))
                if len(running) > 4 * pool.size:
                    yield pool.result_of(running.popleft())
            while running:
                yield pool.result_of(running.popleft())
        except BrokenExecutor:
            raise TiltboardError("A worker was killed, perhaps for memory. Use fewer.") from None


@contextmanager
def _started(count: int) -> Iterator[Pool]:
    with Processes(count) as processes:
        yield Pool(processes, count)
