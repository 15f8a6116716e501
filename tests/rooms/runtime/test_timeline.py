"""A machine that sleeps, a server that stops, and a clock that is set."""

from dataclasses import fields, is_dataclass
from types import SimpleNamespace

import pytest

from tests.support.api import Api, ClassClient
from tests.support.crowd import until
from tests.support.databases import contents, refuse_writes
from tiltboard.rooms import state
from tiltboard.rooms.classes import state as class_state
from tiltboard.rooms.runtime import live_rooms
from tiltboard.rooms.runtime.timeline import DAY
from tiltboard.rooms.server import service
from tiltboard.rooms.storage.backup import back_up, restore
from tiltboard.rooms.storage.times import LEAP, is_moment


class Machine(Api):
    """Its server takes the clock that the test moves for the real one."""

    steady = 0.0

    def driven_clock(self):
        return None

    def run_for(self, seconds):
        for _step in range(seconds // 2):
            self.steady += 2
            self.wait(2)

    def leap(self, seconds):
        self.now += seconds
        self.wait(0)
        self.sweep()


@pytest.fixture
def api(db, monkeypatch):
    api = Machine(db)
    api.now = 1_700_000_000.0
    clocks = SimpleNamespace(time=lambda: api.now, monotonic=lambda: api.steady)
    for module in (service, live_rooms):
        monkeypatch.setattr(module, "time", clocks)
    yield api.start()
    api.stop()


def counting_down(api):
    group = api.class_of(4)
    group.do("/settings", timer=0)
    group.do("/finish", seconds=20)
    api.run_for(8)
    return group


def check_twelve_seconds_are_left(api, group):
    def ends():
        tables = [group.table(number).view()["room"] for number in (1, 2)]
        return {view["ends_at"] for view in [group.view(), *tables]}

    until(lambda: ends() == {api.now + 12}, "the class and its tables to agree")
    api.run_for(10)
    assert [table["ending"] for table in group.view()["tables"]] == [None, None]
    api.run_for(2)
    until(lambda: not group.view()["playing"], "the tables to stop")


def exists(client):
    return client.call("GET", "/view" * (client.prefix == "/api/rooms"), client.host).is_success


def sleep(api):
    api.leap(3600)


def restart(api):
    api.restart(down_for=3600)


def outage(api):
    refuse_writes(api)
    assert api.http.get("/healthz").status_code == 503
    for _second in range(100):
        api.now += 1
        assert api.http.post("/api/classes", json={"game": "privilege"}).status_code == 503
    refuse_writes(api, False)
    until(lambda: not api.rooms.stalled, "the database")


def set_back(api):
    api.leap(-3600)


def briefly_ahead(api):
    api.leap(31 * DAY)
    api.leap(-31 * DAY)


def restart_briefly_ahead(api):
    api.restart(down_for=31 * DAY)
    api.sweep()
    api.restart(down_for=-31 * DAY)


GAPS = [sleep, restart, outage, set_back, briefly_ahead, restart_briefly_ahead]


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.slow
def test_a_countdown_counts_only_time_in_which_people_could_play(api, gap):
    group = counting_down(api)
    gap(api)
    check_twelve_seconds_are_left(api, group)


def test_a_command_that_comes_first_after_a_sleep_sees_the_time_that_is_left(api):
    group = counting_down(api)
    api.now += 3600
    group.do("/finish", seconds=300)
    check_twelve_seconds_are_left(api, group)


def test_a_countdown_goes_on_from_a_backup(api, new_db, tmp_path):
    group = counting_down(api)
    group.do("/pause", paused=True)
    back_up(str(api.db), tmp_path / "backup")
    api.db = new_db()
    api.restart(down_for=600)  # The new database is tried out first.
    restore(tmp_path / "backup", str(api.db))
    api.restart(down_for=3600)
    check_twelve_seconds_are_left(api, group)


def test_processes_close_a_gap_once_and_one_that_joins_finds_none(api):
    group, other = counting_down(api), Machine(api.db).start()
    try:
        api.now += 3600
        for one in (other, api):
            one.wait(0)
        moves = [row for row in contents(api.db)["commands"] if "move-times" in row[2]]
        assert len(moves) == len(group.view()["tables"])
        check_twelve_seconds_are_left(api, ClassClient(other, group.code, group.host))
    finally:
        other.stop()


def test_bots_and_deadlines_go_on_when_the_clock_is_set_back(api):
    bots, person = api.room(people=1), api.room("auction")
    bots.post("/seats/0/bot", bots.tokens[0])
    api.run_for(2)
    set_back(api)
    version = bots.view()["version"]
    api.run_for(6)
    assert bots.view()["version"] > version + 1
    assert person.view(0)["prompt"]["deadline"] == api.now + 52
    api.run_for(52 + 60)  # After any gap, a question's time starts afresh once.
    assert "timeout" in str(contents(api.db)["commands"])


def test_a_room_that_waits_on_no_clock_is_set_back_too(api):
    room = api.room("auction", timers=False)
    set_back(api)
    api.room()
    until(lambda: room.view()["room"]["seats"][0]["asked_at"] == api.now, "its times to move")


def test_a_date_that_is_briefly_wrong_deletes_nothing(api):
    done = api.class_of(2)
    done.do("/finish", seconds=0)
    kept = [done, api.class_of(2, start=False), api.room(timers=False), api.room(start=False)]
    api.leap(2 * DAY)
    api.steady += LEAP
    api.leap(LEAP)
    for seconds in (31 * DAY, LEAP - 1, 365 * DAY, -396 * DAY, 60):
        api.leap(seconds)
        assert [*map(exists, kept)] == [True] * 4


@pytest.mark.parametrize("restarted", [False, True])
def test_a_date_that_stands_for_an_hour_is_believed(api, restarted):
    old = [api.class_of(2), api.room()]
    api.sweep()
    api.leap(31 * DAY)
    assert [*map(exists, old)] == [True, True]
    if restarted:
        api.restart(down_for=7 * DAY)
    else:
        api.steady += LEAP
        api.leap(LEAP)
    until(lambda: not any(map(exists, old)), "both to be deleted")


def test_a_class_that_is_played_through_that_hour_is_kept_until_it_is_quiet(api):
    group = api.class_of(2)
    group.do("/settings", timer=0)
    api.leap(31 * DAY)
    api.now += LEAP - 1
    group.table(1).answer(group.table(1).waiting[0])
    api.steady += LEAP
    api.leap(1)
    assert exists(group)
    api.leap(LEAP)
    assert not exists(group)


def test_a_server_that_starts_late_deletes_at_once_all_that_was_not_in_play(api):
    old = [api.class_of(2), api.room(timers=False)]
    old[0].do("/finish", seconds=0)
    for _step in range(30):
        api.leap(LEAP)
    in_play = [api.class_of(2), api.room(timers=False)]
    api.restart(down_for=31 * DAY)
    until(lambda: not any(map(exists, old)), "the old ones to be deleted")
    assert [*map(exists, in_play)] == [True, True]


@pytest.mark.slow
def test_a_server_that_runs_on_deletes_on_the_thirtieth_day(api):
    group = api.class_of(0, start=False)
    for _step in range(30 * 24 - 1):
        api.now += LEAP
        api.http.portal.call(api.app.state.sweeper.expiries)
    api.leap(LEAP - 1)
    assert exists(group)
    api.leap(1)
    assert not exists(group)


def test_every_stored_time_is_known_by_its_name():
    kinds = [one for module in (state, class_state) for one in vars(module).values()]
    numbers = {
        field.name
        for kind in filter(is_dataclass, kinds)
        for field in fields(kind)
        if "float" in str(field.type)
    }
    assert {name for name in numbers if not is_moment(name)} == {"limit", "expires_at"}
