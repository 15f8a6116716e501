"""What a socket's work leaves behind when it ends."""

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
