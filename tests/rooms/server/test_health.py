import threading
from unittest.mock import Mock

from tests.support.api import refused
from tests.support.crowd import until
from tests.support.databases import refuse_writes


def health_of(api):
    return api.http.get("/healthz").status_code


def test_health_fails_while_storage_is_stuck(api):
    api.restart_with(health_within=0.05)
    gate = threading.Event()
    api.http.portal.start_task_soon(api.rooms.stored, gate.wait)
    try:
        until(lambda: "in time" in api.http.get("/healthz").text, "a failed check")
    finally:
        gate.set()
    until(lambda: health_of(api) == 200, "health to return")


def test_health_fails_on_a_read_only_database_that_nobody_plays_on(api, caplog):
    refuse_writes(api)
    for _check in range(5):
        refused(api.http.get("/healthz"), 503, "cannot write to its database")
    assert caplog.text.count("The database failed") == 1
    refuse_writes(api, False)
    until(lambda: health_of(api) == 200, "health to return")


def test_a_flood_of_health_checks_writes_once(api, monkeypatch):
    api.restart_with(health_writes_every=1e9)
    monkeypatch.setattr(api.storage, "probe", probe := Mock(wraps=api.storage.probe))
    assert {health_of(api) for _check in range(50)} == {200}
    assert probe.call_count == 1
