"""A Dask scheduler, as an executor."""

import logging
import re
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from tiltboard.kernel.errors import TiltboardError, quoted

CONNECT_WITHIN = 5
WORKERS_WITHIN = 15
ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9a-fA-F:]+\]):(\d{1,5})")


@contextmanager
def connected(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and the number of threads behind it."""
    if not (parts := ADDRESS.fullmatch(address)) or not 0 < int(parts[1]) < 65536:
        raise TiltboardError(
            f"{quoted(address)} is not a scheduler's address. Write it as tcp://HOST:8786."
        )
    try:
        from distributed import Client
    except ImportError:
        raise TiltboardError(
            '--cluster needs Dask. Install it with: pip install ".[cluster]"'
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=CONNECT_WITHIN, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError):
        raise TiltboardError(
            f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKERS_WITHIN)
        except TimeoutError:
            raise TiltboardError(
                f"The scheduler has no workers. Start some with `dask worker {address}`."
            ) from None
        # Impure, or Dask would take equal batches of two runs for one task.
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
