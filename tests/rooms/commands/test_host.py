"""The host's role, and who counts as here."""

import pytest

from tests.support.api import Api, refused
from tests.support.crowd import until
from tiltboard.rooms.keys import hashed
from tiltboard.rooms.timings import USUAL_TIMINGS, Timings

AFTER_A_REQUEST, AFTER_A_SOCKET = USUAL_TIMINGS.here_after_request, USUAL_TIMINGS.here_after_socket


@pytest.fixture
def timings():
    return Timings(look_for_host_every=0.005)


def host_seat(room):
    return room.view()["room"]["host_seat"]


def as_a_page(socket, room, seat):
    socket.send_json({"token": room.tokens[seat], "seats": {seat: room.tokens[seat]}})
    socket.receive_json()


def is_here(api, token):
    return api.rooms.presence.is_here(hashed(token))


def test_the_host_hands_the_role_on_and_the_first_token_still_works(api):
    room = api.room("auction", 3, people=2, start=False)
    refused(room.post("/seats/1/host", room.tokens[1]), 403, "Only the host")
    refused(room.post("/seats/2/host", room.host), 409, "Nobody has taken")
    room.post("/seats/1/host", room.host)
    room.post("/seats/0/host", room.tokens[1])
    refused(room.post("/start", room.tokens[1]), 403, "Only the host")
    assert room.post("/start", room.tokens[0]).status_code == 200
    assert room.post("/stop", room.host).status_code == 200


def test_the_role_leaves_with_its_seat_and_goes_to_no_later_owner(api):
    room = api.room(start=False)
    room.post("/seats/1/host", room.host)
    room.call("DELETE", "/seats/1", room.tokens[1])
    token = room.post("/seats", name="Next").json()["token"]
    refused(room.post("/start", token), 403, "Only the host")


def test_the_role_passes_to_a_player_s_page_once_the_host_has_gone_and_then_on(api):
    room = api.room("auction", 3, start=False)
    with room.socket() as program, room.socket() as page:
        program.send_json({"token": room.tokens[0]})
        program.receive_json()
        as_a_page(page, room, 1)
        api.wait(AFTER_A_REQUEST)
        assert page.receive_json()["room"]["host_seat"] == 1
    with room.socket() as page:
        as_a_page(page, room, 2)
        until(lambda: api.wait(AFTER_A_SOCKET) or host_seat(room) == 2, "the next host")
    assert room.post("/start", room.tokens[2]).status_code == 200


def test_a_host_that_polls_or_has_a_socket_is_here(api):
    room = api.room(start=False)
    for _poll in range(4):
        api.wait(AFTER_A_REQUEST - 1)
        assert is_here(api, room.host)
        room.call("GET", "/view", room.host)
    with room.socket() as page:
        page.send_json({"host": room.host})
        page.receive_json()
        api.wait(3600)
        assert is_here(api, room.host)
    until(lambda: api.wait(AFTER_A_SOCKET) or not is_here(api, room.host), "the host to go")


def test_after_a_restart_everyone_has_time_to_come_back(api):
    room = api.room(start=False)
    api.restart(down_for=3600)
    assert is_here(api, room.host)
    api.wait(AFTER_A_REQUEST)
    assert not is_here(api, room.host)


def test_someone_at_one_process_is_here_at_another(postgres):
    db, timings = postgres.new_database(), Timings(tell_who_is_here_every=0.05)
    one, other = Api(db, timings).start(), Api(db, timings).start()
    try:
        room = one.room(start=False)
        one.now = other.now = one.now + 2 * AFTER_A_REQUEST
        assert not is_here(other, room.tokens[0])
        room.view(0)
        until(lambda: is_here(other, room.tokens[0]), "the news")
        assert not is_here(other, room.tokens[1])
    finally:
        one.stop(), other.stop()


def test_a_class_s_table_keeps_its_teacher(api):
    group = api.class_of(2)
    refused(group.table(1).post("/seats/0/host", group.host), 409, "teacher hosts")
