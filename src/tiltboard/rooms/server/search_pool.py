"""A server's bot search, in processes of its own."""

from concurrent.futures import BrokenExecutor
from typing import Any

from tiltboard.games.registry import find_game, recorded_setup
from tiltboard.kernel.position import Position
from tiltboard.kernel.record_loader import load_parts
from tiltboard.kernel.records import heading_of, turns_of
from tiltboard.kernel.state import plain
from tiltboard.processes import CORES, ProcessPool
from tiltboard.rooms.commands.bot_search import best_choice
from tiltboard.rooms.room import Room


class SearchPool:
    def __init__(self) -> None:
        self._pool = ProcessPool(CORES - 1)

    async def choose(self, room: Room, seat: int, until: float) -> str | None:
        match, pack = room.match, room.setup.pack
        parts = {
            **heading_of(match),
            "pack": None if pack is room.game.built_in_pack else pack.data,
            "turns": plain(turns_of(Position((), match.table))),
        }
        try:
            return await self._pool.run(_search, parts, seat, until)
        except BrokenExecutor:
            return None

    def close(self) -> None:
        self._pool.close()


def _search(parts: dict[str, Any], seat: int, until: float) -> str:
    pack = parts["pack"] or find_game(parts["game"]).built_in_pack.data
    return best_choice(load_parts(parts | {"pack": pack}, recorded_setup), seat, until)
