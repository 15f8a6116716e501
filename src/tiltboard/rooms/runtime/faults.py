"""An exception that nobody foresaw fails one piece of work, is logged once, and stops no other."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from tiltboard.kernel.errors import TiltboardError
from tiltboard.rooms.errors import Clash, StorageFailed
from tiltboard.rooms.timings import USUAL_TIMINGS, Timings

T = TypeVar("T")
Loop = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class UnexpectedError(Exception):
    """Stands in for such an exception, as a future cannot carry StopIteration or SystemExit."""


def contained(what: str, work: Callable[..., T], *arguments: Any, quietly: bool = False) -> T:
    """Raises only a refusal, a database's failure or an UnexpectedError."""
    try:
        return work(*arguments)
    except (TiltboardError, StorageFailed, Clash, UnexpectedError):
        raise
    except BaseException as error:
        if not quietly:
            log.exception("%s failed", what)
        raise UnexpectedError(f"{what} failed") from error


def report(what: str, error: Exception) -> None:
    """Logs it, unless that has been done."""
    if not isinstance(error, UnexpectedError):
        log.error("%s failed", what, exc_info=error)


@asynccontextmanager
async def running(
    loops: Mapping[str, Loop], timings: Timings = USUAL_TIMINGS
) -> AsyncIterator[None]:
    """Runs them in the background, and starts each again whenever it raises."""
    tasks = [asyncio.create_task(_keep_running(*named, timings)) for named in loops.items()]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _keep_running(what: str, loop: Loop, timings: Timings) -> None:
    while True:
        try:
            return await loop()
        except Exception as error:
            report(what, error)
        await asyncio.sleep(timings.restart_after)
