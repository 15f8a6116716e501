"""The hard bot's search, in processes of its own so that it holds up no room."""

import asyncio
import logging
import time
from concurrent.futures import BrokenExecutor
from typing import Any, NamedTuple

from tiltboard.bots.search import Search
from tiltboard.games.registry import find_game, recorded_setup
from tiltboard.kernel import Sight
from tiltboard.kernel.position import AnyPosition, Position
from tiltboard.kernel.record_loader import load_parts
from tiltboard.kernel.records import heading_of, turns_of
from tiltboard.kernel.state import plain
from tiltboard.processes import CORES, ProcessPool
from tiltboard.rooms.room import Room

SEARCHES_FOR = 0.65
WITHIN = 0.9
"""Seconds, after which the steady bot's choice stands in."""

log = logging.getLogger(__name__)


class Thought(NamedTuple):
    about: AnyPosition
    seat: int
    choice: str | None


def seat_to_think(room: Room, now: float) -> int | None:
    """Reflexes, knowledge and play out of turn stay with the steady bot."""
    due = room.state.bots_at is not None and room.state.bots_at <= now
    if room.state.bot_level != "hard" or room.state.paused or not due:
        return None
    for offer in room.match.table.offers:
        seat = room.seat(offer.seat)
        plain = offer.required and not (offer.question.settle or seat.in_contest)
        if plain and seat.played_by_bot and (room.has_secrets or len(offer.listed()) > 1):
            return offer.seat
    return None


class Thinkers:
    def __init__(self) -> None:
        self._aside = ProcessPool(CORES - 1)

    async def think(self, room: Room, seat: int) -> Thought:
        began, match, pack = time.time(), room.match, room.setup.pack
        parts = {
            **heading_of(match),
            "pack": None if pack is room.game.built_in_pack else pack.data,
            "turns": plain(turns_of(Position((), match.table))),
        }
        choice = None
        try:
            thinking = self._aside.run(_search, parts, seat, began + SEARCHES_FOR)
            choice = await asyncio.wait_for(thinking, WITHIN)
        except (TimeoutError, BrokenExecutor):
            pass
        except Exception:
            log.exception("The search failed in room %s", room.code)
        if room.has_secrets:  # A quick answer would tell of a hand with nothing to play.
            await asyncio.sleep(min(began + WITHIN - time.time(), WITHIN))
        return Thought(match, seat, choice)

    def close(self) -> None:
        self._aside.close()


def _search(parts: dict[str, Any], seat: int, until: float) -> str:
    game = find_game(parts["game"])
    position = load_parts(
        parts | {"pack": parts["pack"] or game.built_in_pack.data}, recorded_setup
    )
    table = position.table
    chance = table.chance.fork("search", seat, table.turns, table.chance.spent, len(table.steps))
    search = Search(game.steady, time_is_up=lambda: time.time() > until)
    return search(Sight.of(position, seat), chance)
