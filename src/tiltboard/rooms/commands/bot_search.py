"""The hard bot's search: when a room needs one, and how long it may take."""

import asyncio
import logging
import time
from typing import NamedTuple, Protocol

from tiltboard.bots.search import Search
from tiltboard.games.registry import find_game
from tiltboard.kernel import Sight
from tiltboard.kernel.position import AnyPosition
from tiltboard.rooms.room import Room
from tiltboard.rooms.timings import Timings

log = logging.getLogger(__name__)


class BotSearch(Protocol):
    async def choose(self, room: Room, seat: int, until: float) -> str | None:
        """Runs `best_choice`, wherever that holds up no room. None leaves it to the steady bot."""


class SearchResult(NamedTuple):
    about: AnyPosition
    seat: int
    choice: str | None


def seat_to_search_for(room: Room, now: float) -> int | None:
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


async def run_search(search: BotSearch, room: Room, seat: int, timings: Timings) -> SearchResult:
    began, choice = time.time(), None
    until, within = began + timings.search_for, timings.search_within
    try:
        choice = await asyncio.wait_for(search.choose(room, seat, until), within)
    except TimeoutError:
        pass
    except Exception:
        log.exception("The search failed in room %s", room.code)
    if room.has_secrets:  # A quick answer would tell of a hand with nothing to play.
        await asyncio.sleep(min(began + within - time.time(), within))
    return SearchResult(room.match, seat, choice)


def best_choice(position: AnyPosition, seat: int, until: float) -> str:
    """It searches until that time of `time.time()`, at the latest."""
    table, game = position.table, find_game(position.setup.rules.game)
    chance = table.chance.fork("search", seat, table.turns, table.chance.spent, len(table.steps))
    search = Search(game.steady, time_is_up=lambda: time.time() > until)
    return search(Sight.of(position, seat), chance)
