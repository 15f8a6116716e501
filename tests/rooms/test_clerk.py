"""Commands that wait together. The wait is made endless here, so that no test depends on time."""

import asyncio
from contextlib import closing
from functools import wraps
from unittest.mock import patch

import pytest

from tiltboard.games.registry import find_game
from tiltboard.rooms import clerk, lobby
from tiltboard.rooms.clerk import ENOUGH
from tiltboard.rooms.errors import NotNow
from tiltboard.rooms.faults import Fault
from tiltboard.rooms.service import Rooms
from tiltboard.rooms.storage import Storage


class Office:
    def __init__(self, rooms, saving):
        self.rooms, self._saving = rooms, saving

    async def open(self, count):
        setup = find_game("diversecity").setup(4)
        self.codes = [(await self.rooms.create(setup, 0, "calm"))[0] for _ in range(count)]
        self._saving.reset_mock()

    def order(self, number, command):
        return asyncio.ensure_future(self.rooms.change(self.codes[number], command))

    def join(self, number, name="Ann"):
        return self.order(number, lambda room, _now: lobby.join(room, name, name))

    def hurry(self):
        return self.rooms.change_together((), lambda _drafts, _now: None)

    async def stored_names(self, number):
        room = await self.rooms.stored(self.rooms.storage.load, self.codes[number])
        return [name for name in room.names if name]

    @property
    def commits(self):
        return [len(call.args) for call in self._saving.call_args_list]


@pytest.fixture
def office(db, monkeypatch):
    monkeypatch.setattr(clerk, "GATHER_FOR", 1e9)
    with (
        closing(Rooms(Storage(db))) as rooms,
        patch.object(rooms.storage, "save", wraps=rooms.storage.save) as saving,
    ):
        yield Office(rooms, saving)


def in_a_loop(test):
    @wraps(test)
    def run(office, **fixtures):
        async def opened():
            await office.open(ENOUGH)
            await test(office, **fixtures)

        asyncio.run(asyncio.wait_for(opened(), 60))

    return run


async def settle():
    for _turn in range(10):
        await asyncio.sleep(0)


@in_a_loop
async def test_commands_wait_until_there_are_enough_and_then_share_a_commit(office):
    waiting = [office.join(number) for number in range(ENOUGH - 1)]
    await settle()
    assert await office.stored_names(0) == []
    assert not any(one.done() for one in waiting)
    rooms = await asyncio.gather(*waiting, office.join(ENOUGH - 1))
    assert [room.names[0] for room in rooms] == ["Ann"] * ENOUGH
    assert office.commits == [ENOUGH]


@in_a_loop
async def test_a_few_commands_run_when_the_wait_is_over(office, monkeypatch):
    monkeypatch.setattr(clerk, "GATHER_FOR", 0.05)
    await asyncio.gather(office.join(0), office.join(1))
    assert sum(office.commits) == 2


@in_a_loop
async def test_a_room_s_commands_keep_their_order_and_then_it_waits_for_nobody(office):
    waiting = [office.join(0, "Ann"), office.join(1), office.join(0, "Ben"), office.join(0, "Cy")]
    await settle()
    await asyncio.gather(office.hurry(), *waiting)
    await office.join(0, "Di")
    assert await office.stored_names(0) == ["Ann", "Ben", "Cy", "Di"]
    assert office.commits == [2, 1, 1, 1]


@in_a_loop
async def test_a_command_that_fails_or_loses_its_caller_holds_up_no_other(office):
    def refuse(room, _now):
        lobby.join(room, "Ann", "token")
        raise NotNow("No.")

    def store_the_unstorable(room, _now):
        room.did("odd", what=object())

    left, *waiting = office.join(0), office.order(1, refuse), office.order(2, store_the_unstorable)
    waiting.append(office.join(3))
    await settle()
    left.cancel()
    await office.hurry()
    refused, failed, joined = await asyncio.gather(*waiting, return_exceptions=True)
    assert (type(refused), type(failed), joined.version) == (NotNow, Fault, 1)
    assert [await office.stored_names(number) for number in range(4)] == [["Ann"], [], [], ["Ann"]]
    assert [office.rooms.cache.held(code).version for code in office.codes[:4]] == [1, 0, 0, 1]


@in_a_loop
async def test_a_message_is_read_in_time_for_the_commit_that_it_waited_for(office):
    read = asyncio.Event()

    async def take():
        await read.wait()
        await office.rooms.change(office.codes[0], lambda room, _now: lobby.join(room, "Ann", "a"))

    waiting = [asyncio.create_task(take()), office.join(1)]
    office.rooms.gather(office.codes[0], read.set)
    await settle()
    assert not read.is_set()
    await asyncio.gather(office.hurry(), *waiting)
    assert office.commits == [2]
