"""The hard bot at a table."""

import asyncio
import time

import pytest

from tests.games.check_your_privilege.arranged import AtTheTable
from tests.support.planting import position_in
from tiltboard.bots.search import Search
from tiltboard.games.check_your_privilege import GAME
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import key_from
from tiltboard.rooms.server.search_pool import SearchPool


def a_win_that_steady_misses():
    """Seat 1 can take 5 VP from a rival who trails, with an Event that steady keeps for defence."""
    tableaux = ["white-5", "man-5 woman-5 adhd-5"]
    matches = (
        AtTheTable(["", "delivery"], tableaux, cards=[], active=1, key=key_from(seed))
        for seed in range(99)
    )
    return next(match for match in matches if len(match.choices) == 2)


def until(api, done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        api.wait(0)
        time.sleep(0.02)


def test_search_finds_a_win_that_steady_misses():
    sight = Sight.of(a_win_that_steady_misses().position, 1)
    assert GAME.steady(sight, Chance(key_from(1))) == "end"
    assert Search(GAME.steady, 24)(sight, Chance(key_from(1))) == "event:delivery:white-5"


@pytest.fixture
def unhurried(api, monkeypatch):
    api.restart_with(search_for=60, search_within=60)
    # A game with secrets would take all of that time, however soon its search ended.
    monkeypatch.setattr("tiltboard.rooms.room.Room.has_secrets", False)


def against_the_hard_bot(api):
    room = api.seated(a_win_that_steady_misses(), people=1, pace="brisk")
    room.post("/settings", room.host, bot_level="hard")
    return room


def test_the_hard_bot_searches_in_another_process(api, unhurried):
    room = against_the_hard_bot(api)
    api.wait(1)
    until(api, lambda: position_in(api.db, room.code).table.steps)
    assert position_in(api.db, room.code).table.steps[0].choice == "event:delivery:white-5"


class StuckSearch(SearchPool):
    def __init__(self):
        super().__init__()
        self.freed = asyncio.Event()

    async def choose(self, room, seat, until):
        await self.freed.wait()
        return "end"


def test_other_rooms_play_on_while_it_searches(api, unhurried):
    api.restart(search=(search := StuckSearch()))
    room, other = against_the_hard_bot(api), api.room(people=0, pace="instant")
    api.wait(1)
    assert (room.waiting, other.view()["over"]) == ([1], True)
    api.http.portal.call(search.freed.set)
    until(api, lambda: room.waiting == [0])


def test_the_steady_bot_stands_in_for_a_search_that_is_late(api):
    api.restart(search=StuckSearch())
    room = against_the_hard_bot(api)
    api.wait(1)
    until(api, lambda: room.waiting == [0])
    assert position_in(api.db, room.code).past[-1].steps[-1].choice == "end"
