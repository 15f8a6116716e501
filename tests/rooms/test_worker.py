import asyncio
import threading

import pytest

from tiltboard.rooms.worker import Worker


def test_jobs_are_done_in_order_and_one_that_fails_or_is_cancelled_stops_no_other():
    worker, gate, done = Worker("test"), threading.Event(), []

    async def give_jobs():
        jobs = [worker.run(gate.wait), worker.run(done.append, "cancelled"), worker.run(int, "x")]
        jobs += [worker.run(done.append, 1), worker.run(done.append, 2), worker.run(len, done)]
        jobs[1].cancel()
        gate.set()
        return await asyncio.gather(*jobs, return_exceptions=True)

    outcomes = asyncio.run(give_jobs())
    assert (type(outcomes[2]), outcomes[-1], done) == (ValueError, 2, [1, 2])


def test_closing_waits_for_jobs_whose_loop_has_gone_and_then_refuses_more():
    worker, gate, done = Worker("test"), threading.Event(), []

    async def give_jobs():
        worker.run(gate.wait)
        worker.run(done.append, 1)

    asyncio.run(give_jobs())
    gate.set()
    worker.close()
    assert done == [1]
    with pytest.raises(RuntimeError, match="test thread has been closed"):
        worker.run(int)


def test_the_thread_of_a_worker_that_is_forgotten_ends():
    thread = Worker("test")._thread
    thread.join(20)
    assert not thread.is_alive()
