"""What a socket keeps in memory, while it is open and once it ends."""

import asyncio
import gc
import weakref

import pytest

from tiltboard.web.sockets.connection import side_by_side


class Held:
    pass


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collector")
def test_what_the_work_held_is_freed_without_the_garbage_collector():
    held = weakref.WeakSet()

    async def work(fails):
        held.add(own := Held())
        if fails:
            raise LookupError(type(own))
        await asyncio.Event().wait()

    async def serve():
        try:
            await side_by_side(work(fails=False), work(fails=True))
        except LookupError:
            assert len(held) == 2
        else:
            pytest.fail("The error was lost.")
        for _turn in range(3):
            await asyncio.sleep(0)
        return len(held)

    assert asyncio.run(serve()) == 0


def test_an_open_socket_does_not_keep_the_room_as_it_was_at_the_greeting(api):
    room = api.room()
    first_table = weakref.ref(api.http.portal.call(api.rooms.get, room.code).match.table)
    with room.socket() as socket:
        socket.send_json({"token": room.tokens[0]})
        socket.receive_json()
        room.answer(room.waiting[0])
        socket.receive_json()
        gc.collect()
        assert first_table() is None
