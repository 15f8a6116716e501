"""The hard bot at a table."""

import asyncio
import time

import pytest

from tests.games.check_your_privilege.arranged import a_win_that_steady_misses
from tests.support.planting import position_in
from tiltboard.rooms.server.search_pool import SearchPool


def until(api, done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        api.wait(0)
        time.sleep(0.02)


@pytest.fixture
def unhurried(api, monkeypatch):
    api.restart_with(search_for=60, search_within=60)
    # A game with secrets would take all of that time, however soon its search ended.
    monkeypatch.setattr("tiltboard.rooms.room.Room.has_secrets", False)


def against_the_hard_bot(api):
    room = api.seated(a_win_that_steady_misses(), people=1, pace="brisk")
    room.post("/settings", room.host, bot_level="hard")
    return room


@pytest.mark.slow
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
