import gc
import json
import weakref
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from tests.support.wire import client_of, until
from tests.web.test_pushing import greeted
from tiltboard.web import collecting, live, protocols
from tiltboard.web.collecting import FEW, SAMPLE_EVERY, Collector


class Knot:
    def __init__(self):
        self.knot = self


def knots():
    many = [Knot() for _knot in range(FEW + 1)]
    return weakref.ref(many[0])


@pytest.fixture(autouse=True)
def no_other_collections():
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


def test_cycles_wait_for_the_whole_look_until_a_sample_finds_some(monkeypatch):
    monkeypatch.setattr(collecting, "WHOLE_EVERY", 2 * SAMPLE_EVERY)
    collector, made = Collector(), []
    for _second in range(SAMPLE_EVERY + 3):
        made.append(knots())
        collector.tick()
    assert [bool(knot()) for knot in made] == [False, *[True] * (SAMPLE_EVERY - 1), *[False] * 3]
    for _second in range(SAMPLE_EVERY - 2):
        collector.tick()
    assert not any(knot() for knot in made)


def test_a_socket_that_has_closed_leaves_memory_without_the_collector(port):
    room, parts = client_of(port).room("privilege"), []
    upgrade = protocols.Requests.handle_websocket_upgrade

    def noted_upgrade(request):
        parts.append(weakref.ref(request))
        upgrade(request)

    def noted_line(socket, *rest, make=live._Line):
        end, line = protocols.connection_of(socket.scope), make(socket, *rest)
        parts.extend(map(weakref.ref, (socket, line, end, end.conn)))
        return line

    with (
        patch.object(protocols.Requests, "handle_websocket_upgrade", noted_upgrade),
        patch.object(live, "_Line", noted_line),
        ExitStack() as stack,
    ):
        line = greeted(stack, port, room, room.tokens[room.waiting[0]])
        line.send(json.dumps(room.first_choice(room.waiting[0])))
        line.recv(20)
    assert len(parts) == 5
    until(lambda: not any(part() for part in parts))
