"""Heavy work, a little at a time, so that the tables never wait for it."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import closing
from typing import Any, TypeVar

from fastapi.concurrency import run_in_threadpool

from tiltboard.games.registry import find_game, recorded_setup
from tiltboard.kernel.errors import TiltboardError
from tiltboard.processes import ProcessPool
from tiltboard.web.security.limits import Limits
from tiltboard.web.security.rate_limit import OverLimit

T = TypeVar("T")

AT_ONCE = 2
NICENESS = 5


class JobRunner:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = asyncio.Semaphore(AT_ONCE)
        self._processes = asyncio.Semaphore(AT_ONCE)
        self._waiting = 0

    async def in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        """For a large page. Each busy thread takes a share of the time that the tables have."""
        with self._limits.pages_at_once.held():
            async with self._threads:
                return await run_in_threadpool(work, *arguments)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """For a file of cards, in a process that ends and so frees its memory."""
        if self._waiting >= self._limits.files_at_once:
            busy = "The server is busy with other people's files. Try again in a minute."
            raise OverLimit("files_at_once", busy, wait=60)
        self._waiting += 1
        try:
            async with self._processes:
                with closing(ProcessPool(1, NICENESS)) as pool:
                    return await pool.run(work, *arguments)
        except BrokenExecutor:
            raise TiltboardError("That ran out of memory. Try it with fewer cards.") from None
        finally:
            self._waiting -= 1


def imported(base: Any, raw: bytes, name: str, deck: str | None, encoding: str | None) -> Any:
    from tiltboard.printing import unprintable
    from tiltboard.sheets import imported_cards

    return imported_cards(base, raw, name, deck, encoding, unprintable)


def exported(data: Any) -> bytes:
    from tiltboard.sheets import export_pack

    return export_pack(find_game(data["about"]["game"]).pack_shape, data)


def printed(data: Any, options: Mapping[str, str], seed: int, paper: str, save_ink: bool) -> bytes:
    """For as many as can play."""
    from tiltboard.printing import printed_set

    game = find_game(data["about"]["game"])
    setup = recorded_setup(game.id, game.rules.players[-1], dict(options), data)
    return printed_set(setup, seed, paper, save_ink)
