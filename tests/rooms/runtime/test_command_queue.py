"""Commands that are queued together."""

import asyncio
from contextlib import closing
from functools import wraps
from unittest.mock import patch

import pytest

from tiltboard.games.registry import find_game
from tiltboard.rooms.commands import lobby
from tiltboard.rooms.errors import NotNow
from tiltboard.rooms.runtime.faults import UnexpectedError
from tiltboard.rooms.server.service import Rooms
from tiltboard.rooms.storage import Storage

ROOMS = 4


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

    async def stored_names(self, number):
        room = await self.rooms.stored(self.rooms.storage.load, self.codes[number])
        return [name for name in room.names if name]

    @property
    def commits(self):
        return [len(call.args) for call in self._saving.call_args_list]


@pytest.fixture
def office(db):
    with (
        closing(Rooms(Storage(db))) as rooms,
        patch.object(rooms.storage, "save", wraps=rooms.storage.save) as saving,
    ):
        yield Office(rooms, saving)


def in_a_loop(test):
    @wraps(test)
    def run(office, **fixtures):
        async def opened():
            await office.open(ROOMS)
            await test(office, **fixtures)

        asyncio.run(asyncio.wait_for(opened(), 60))

    return run


@in_a_loop
async def test_a_lone_command_is_committed_alone_and_queued_ones_share_a_commit(office):
    await office.join(0)
    rooms = await asyncio.gather(*(office.join(number) for number in range(1, ROOMS)))
    assert [room.names[0] for room in rooms] == ["Ann"] * (ROOMS - 1)
    assert office.commits == [1, ROOMS - 1]


@in_a_loop
async def test_a_room_s_commands_keep_their_order(office):
    joins = [office.join(0, "Ann"), office.join(1), office.join(0, "Ben"), office.join(0, "Cy")]
    await asyncio.gather(*joins)
    assert await office.stored_names(0) == ["Ann", "Ben", "Cy"]
    assert office.commits == [2, 1, 1]


@in_a_loop
async def test_a_command_that_fails_or_loses_its_caller_holds_up_no_other(office):
    def refuse(room, _now):
        lobby.join(room, "Ann", "token")
        raise NotNow("No.")

    def store_the_unstorable(room, _now):
        room.did("odd", what=object())

    left, *waiting = office.join(0), office.order(1, refuse), office.order(2, store_the_unstorable)
    waiting.append(office.join(3))
    await asyncio.sleep(0)  # Each is now queued.
    left.cancel()
    refused, failed, joined = await asyncio.gather(*waiting, return_exceptions=True)
    assert (type(refused), type(failed), joined.version) == (NotNow, UnexpectedError, 1)
    assert [await office.stored_names(number) for number in range(4)] == [["Ann"], [], [], ["Ann"]]
    assert [office.rooms.cache.held(code).version for code in office.codes[:4]] == [1, 0, 0, 1]
