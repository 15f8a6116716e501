import asyncio
import subprocess
import sys
from collections import Counter

import pytest

from tests.debrief.tables import (
    DIVERSECITY,
    LIFE,
    PRIVILEGE,
    Reader,
    in_own_thread,
    played,
    setup_of,
    stored,
)
from tiltboard.debrief import service as module
from tiltboard.debrief.service import DebriefService
from tiltboard.debrief.task_cache import TaskCache
from tiltboard.kernel.errors import TiltboardError
from tiltboard.processes import ProcessPool


def at_desk(work, simulated=6):
    async def run():
        desk = DebriefService(simulated=simulated)
        try:
            return await work(desk)
        finally:
            desk.close()

    return in_own_thread(lambda: asyncio.run(run()))


@pytest.fixture
def jobs(monkeypatch):
    """Runs the side processes' jobs in this one, and counts them."""
    done = Counter()

    async def run(_aside, work, *arguments):
        done[work.__name__] += 1
        await asyncio.sleep(0)
        if done.pop("fail", 0):
            raise OSError("Out of memory")
        return work(*arguments)

    monkeypatch.setattr(ProcessPool, "run", run)
    return done


def test_importing_the_desk_is_light():
    code = "import sys, tiltboard.debrief.desk; print({'altair', 'vl_convert'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_side_processes_write_a_class_of_two_sizes_a_match_and_a_house_rule(tmp_path):
    four, five = setup_of(LIFE, 4), setup_of(LIFE, 5)
    tables = [played(four, 1, title="Table 1"), played(five, 2, title="Table 2", stop=23)]

    async def work(desk):
        desk.prepare(four)
        return await asyncio.gather(
            desk.of_class(stored(tables, tmp_path)),
            desk.of_match(stored([played(setup_of("city-escape"))], tmp_path)),
            desk.of_house_rule(four, "no_rent"),
        )

    of_class, of_match, of_rule = at_desk(work)
    assert "Among 6 simulated matches" in Reader(of_class).words
    assert " people at 2 tables" in Reader(of_class).words
    assert "opened the safe" in Reader(of_match).words
    assert "the same 6 matches" in Reader(of_rule).words
    assert of_class.policy.endswith("frame-ancestors 'self'")


def test_work_is_shared_and_kept_and_outlives_a_caller_who_leaves(jobs, tmp_path):
    setup = setup_of(PRIVILEGE)
    whole, stopped = (stored([played(setup, stop=stop)], tmp_path) for stop in (None, 9))

    async def work(desk):
        desk.prepare(setup)
        leaves, stays = (asyncio.ensure_future(desk.of_match(whole)) for _ in range(2))
        await asyncio.sleep(0)
        leaves.cancel()
        assert await stays is await desk.of_match(whole)
        assert jobs == {"simulate": 1, "read": 1, "page": 1}
        assert await stays != await desk.of_match(stopped)
        assert jobs == {"simulate": 1, "read": 2, "page": 2}

    at_desk(work)


def test_a_failure_is_not_kept(jobs, tmp_path):
    async def work(desk):
        match = stored([played(setup_of(DIVERSECITY), stop=0)], tmp_path)
        jobs["fail"] = 1
        with pytest.raises(OSError, match="memory"):
            await desk.of_match(match)
        return await desk.of_match(match)

    assert "Among 6 simulated" in Reader(at_desk(work)).words


def test_only_the_latest_setups_are_kept(jobs, monkeypatch):
    monkeypatch.setattr(module, "MOST_SETUPS", 2)

    async def work(desk):
        for players in (2, 3, 2, 4, 2, 3):
            desk.prepare(setup_of(LIFE, players))
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    at_desk(work, simulated=1)
    assert jobs["simulate"] == 4


@pytest.mark.parametrize(
    ("matches", "sizes", "shares"),
    [
        (1000, {4: 8}, {4: 1000}),
        (1000, {4: 7, 3: 1}, {4: 900, 3: 100}),
        (1000, {4: 99, 3: 1}, {4: 950, 3: 50}),
        (7, {5: 1, 4: 1}, {5: 4, 4: 3}),
    ],
)
def test_simulated_matches_are_shared_among_table_sizes(matches, sizes, shares):
    assert module._shares(matches, Counter(sizes)) == shares


def test_work_under_way_is_not_pushed_out_by_newer_work():
    async def work(_desk):
        shared, never = TaskCache(1), asyncio.Event()
        slow = shared.get("slow", never.wait)
        for key in range(3):
            await shared.result(key, lambda: asyncio.sleep(0))
        assert shared.get("slow", never.wait) is slow

    at_desk(work)


def test_an_unknown_house_rule_is_refused_before_any_work(jobs):
    with pytest.raises(TiltboardError, match="free_tolls"):
        at_desk(lambda desk: desk.of_house_rule(setup_of(PRIVILEGE), "board"))
    assert not jobs
