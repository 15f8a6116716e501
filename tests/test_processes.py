"""Most cases are programs of their own, since what goes wrong is that one never exits."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor

import pytest

from tiltboard.processes import ProcessPool

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals")

PROGRAM = """
import asyncio, multiprocessing, os, signal, time
from concurrent.futures import BrokenExecutor
from tiltboard.processes import ProcessPool

def start(work, *arguments):
    return asyncio.ensure_future(pool.run(work, *arguments))

async def main():
{}
    pool.close()
    print("closed")

pool = ProcessPool(1)
asyncio.run(main())
"""

CASES = {
    "Ctrl-C as a worker starts": """
    signal.signal(signal.SIGINT, lambda *_: None)
    job = start(len, "four")
    while not job.done():
        await asyncio.sleep(0.002)
        os.killpg(0, signal.SIGINT)
    assert job.result() == 4
    """,
    "closed in the middle of a job": """
    await pool.run(len, "")
    job = start(time.sleep, 600)
    await asyncio.sleep(0.1)
    job.cancel()
    """,
    "a worker dies while cancelled jobs wait": """
    first, *waiting = start(time.sleep, 600), *(start(len, bytes(10**6)) for _ in range(6))
    await asyncio.sleep(0.1)
    for job in waiting:
        job.cancel()
    await asyncio.sleep(0.01)
    multiprocessing.active_children()[0].kill()
    (lost,) = await asyncio.gather(first, return_exceptions=True)
    assert isinstance(lost, BrokenExecutor)
    assert await pool.run(len, "four") == 4
    """,
    "closed while a large job is sent": """
    job = start(len, bytes(10**7))
    await asyncio.sleep(0.01)
    job.cancel()
    """,
    "a worker dies between jobs": """
    await pool.run(len, "")
    (worker,) = multiprocessing.active_children()
    worker.kill()
    worker.join()
    assert await pool.run(len, "four") == 4
    """,
}


@pytest.mark.parametrize("case", CASES)
def test_a_server_exits_cleanly(case):
    command = [sys.executable, "-c", PROGRAM.format(CASES[case])]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as server:
        try:
            assert server.communicate(timeout=30) == ("closed\n", "")
        finally:
            if server.poll() is None:
                os.killpg(server.pid, signal.SIGKILL)


@pytest.mark.parametrize("start_method", ["spawn", "fork"])
def test_busy_workers_end_when_their_parent_is_killed(start_method):
    job = "import os, time; os.write(1, b'.'); time.sleep(600)"
    program = f"""
from tiltboard.processes import ProcessPool
with ProcessPool(2, start_method={start_method!r}) as pool:
    [pool.submit(exec, {job!r}) for _ in range(2)][0].result()
"""
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as parent:
        assert parent.stdout.read(2) == b".."
        parent.kill()
        try:
            parent.communicate(timeout=30)  # The workers hold its output open while they live.
        except subprocess.TimeoutExpired:
            os.killpg(parent.pid, signal.SIGKILL)
            raise


def test_a_killed_worker_fails_only_its_own_job():
    with ProcessPool(2) as pool:
        lost = pool.submit(signal.raise_signal, signal.SIGKILL)
        others = [pool.submit(len, "x" * length) for length in range(5)]
        assert isinstance(lost.exception(), BrokenExecutor)
        assert [job.result() for job in others] == [0, 1, 2, 3, 4]


def test_a_job_that_raises_or_does_not_pickle_leaves_its_worker_running():
    with ProcessPool(1) as pool:
        worker = pool.submit(os.getpid).result()
        error = pool.submit(divmod, 1, 0).exception()
        assert isinstance(error, ZeroDivisionError)
        assert "Traceback" in str(error.__cause__)
        assert isinstance(pool.submit(threading.Lock).exception(), TypeError)
        assert isinstance(pool.submit(len, threading.Lock()).exception(), TypeError)
        assert pool.submit(os.getpid).result() == worker != os.getpid()


def test_a_closed_pool_starts_no_worker():
    pool = ProcessPool(1)
    pool.close()
    assert isinstance(pool.submit(len, "").exception(), BrokenExecutor)
