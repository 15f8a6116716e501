"""Whatever raises, one piece of work fails and the rest play on. /healthz says if they cannot."""

import asyncio

from tests.support.api import refused
from tests.support.crowd import until
from tiltboard.rooms.runtime import command_queue, faults, scheduler
from tiltboard.rooms.storage import Storage


class Falsy(Exception):
    def __bool__(self):
        return False


ODDITIES = [StopIteration, SystemExit, KeyboardInterrupt, asyncio.CancelledError, Falsy]


def raising(kind):
    def work(*_arguments, **_named):
        raise kind

    return work


def logged(caplog):
    return [record.exc_info[0] for record in caplog.records if record.exc_info]


def health_of(api):
    return api.http.get("/healthz").status_code


def test_a_command_that_raises_fails_alone_and_is_logged_once(api, caplog, monkeypatch):
    broken, sound = api.room("auction"), api.room()
    places = [(command_queue.Room, "did"), (command_queue, "Save"), (api.storage, "save")]
    for (owner, name), kind in [(place, kind) for place in places for kind in ODDITIES]:
        before = broken.views()
        caplog.clear()
        with monkeypatch.context() as patched:
            patched.setattr(owner, name, raising(kind))
            refused(broken.post("/settings", broken.host, timer=180), 500, "nothing changed")
        assert (logged(caplog), broken.views(), health_of(api)) == ([kind], before, 200)
        assert sound.answer(sound.waiting[0]).status_code == 200


def test_of_commands_that_share_a_commit_only_one_that_raises_fails(api, caplog, monkeypatch):
    codes, save = [api.room(start=False).code for _ in range(3)], api.storage.save

    def choosy(*saves):
        if any(one.changes[0][1].code == codes[1] for one in saves):
            raise StopIteration
        save(*saves)

    async def together():
        orders = [
            api.rooms.change_together([code], lambda drafts, _now: drafts[0].did("test"))
            for code in codes
        ]
        return await asyncio.gather(*orders, return_exceptions=True)

    monkeypatch.setattr(api.storage, "save", choosy)
    assert [type(one) for one in api.http.portal.call(together)] == [
        list,
        faults.UnexpectedError,
        list,
    ]
    assert logged(caplog) == [StopIteration]


def test_a_socket_is_told_of_a_fault_and_stays_open(api, caplog, monkeypatch):
    room = api.room("auction")
    answer = room.first_choice(0) | {"choice": "steal"}
    with room.socket() as socket:
        socket.send_json({"token": room.tokens[0]})
        version = socket.receive_json()["version"]
        with monkeypatch.context() as patched:
            patched.setattr(command_queue, "Save", raising(StopIteration))
            socket.send_json(answer)
            assert socket.receive_json()["status"] == 500
        socket.send_json(answer)
        assert socket.receive_json()["version"] > version
    assert logged(caplog) == [StopIteration]


def test_the_queue_outlives_a_fault_of_its_own(api, caplog, monkeypatch):
    room = api.room()
    with monkeypatch.context() as patched:
        patched.setattr(command_queue.CommandQueue, "_serve", raising(KeyError))
        assert (room.answer(room.waiting[0]).status_code, logged(caplog)) == (500, [KeyError])
        refused(api.http.get("/healthz"), 503, "has a fault")
    assert (room.answer(room.waiting[0]).status_code, health_of(api)) == (200, 200)


def test_the_scheduler_starts_again_and_is_missed_meanwhile(api, monkeypatch):
    api.restart_with(restart_after=0.01)
    with monkeypatch.context() as patched:
        patched.setattr(scheduler.Scheduler, "tick", raising(StopIteration))
        until(lambda: health_of(api) == 503, "the scheduler to be missed")
        room = api.room("auction", people=1, pace="instant")
    room.post("/seats/0/bot", room.tokens[0])
    until(lambda: room.view()["over"] and health_of(api) == 200, "the bots to play")


def test_the_sweeper_starts_again(api, caplog, monkeypatch):
    def tidy(*_arguments):
        sweeps.append(None)
        if len(sweeps) == 1:
            raise StopIteration

    sweeps = []
    api.stop()
    monkeypatch.setattr(Storage, "tidy", tidy)
    api.restart_with(restart_after=0.01)
    until(lambda: len(sweeps) > 1, "another sweep")
    assert logged(caplog) == [StopIteration]
