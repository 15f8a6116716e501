import asyncio
from contextlib import closing
from unittest.mock import patch

from tiltboard.games.registry import find_game
from tiltboard.rooms.commands import lobby
from tiltboard.rooms.runtime import alarm
from tiltboard.rooms.server.service import Rooms
from tiltboard.rooms.storage import Storage
from tiltboard.rooms.timings import Timings


def test_a_resting_scheduler_is_woken_by_a_room_that_falls_due(db):
    async def play(rooms, glances):
        keeping = asyncio.create_task(rooms.scheduler.run())
        code, _token = await rooms.create(find_game("diversecity").setup(4), 0, "instant")
        await asyncio.sleep(3 * alarm.TICK)
        assert glances.call_count == 1
        started = await rooms.change(code, lobby.start)
        with rooms.watching(code) as changed:
            await changed.wait()
        keeping.cancel()
        assert (await rooms.get(code)).version > started.version

    with (
        closing(Rooms(Storage(db), timings=Timings(look_for_due_every=1e6))) as rooms,
        patch.object(rooms.storage, "glance", wraps=rooms.storage.glance) as glances,
    ):
        asyncio.run(asyncio.wait_for(play(rooms, glances), 60))
