"""Seats that change hands: return codes, leaving, and sharing a device."""

from dataclasses import replace

import pytest

from tests.support import auction
from tests.support.api import refused
from tests.support.databases import contents
from tiltboard.rooms.commands.return_codes import GOOD_FOR
from tiltboard.rooms.state import USUAL_TIMER


def return_code(room, seat, token):
    reply = room.call("POST", f"/seats/{seat}/return-code", token, {})
    assert reply.status_code == 201, reply.text
    return reply.json()["code"]


def seats_of(room, part):
    return [seat[part] for seat in room.view()["room"]["seats"]]


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("asker", ["host", "owner"])
def test_a_return_code_moves_a_seat_once_and_the_old_token_dies(api, asker, started):
    room = api.room("auction", start=started)
    old, before = room.tokens[0], room.views()
    code = return_code(room, 0, room.host if asker == "host" else old)
    assert room.views() == before
    assert code not in str(contents(api.db))
    api.restart()

    back = room.post("/returns", code=f" {code[:3]} {code[3:].lower()}").json()
    assert back.keys() == {"seat", "token"}
    assert back["seat"] == 0
    room.tokens[0] = back["token"]
    assert room.view(0)["prompt"] == before[1]["prompt"]
    assert room.view(0)["log"] == before[1]["log"]
    refused(room.call("GET", "/view", old), 401, "moved to another device")
    refused(room.post("/returns", code=code), 403, "wrong, used or out of date")


def test_a_return_code_runs_out_is_replaced_by_the_next_and_opens_no_other_room(api):
    room, other = api.room(timers=False), api.room(timers=False)
    first, second = (return_code(room, 1, room.host) for _ in range(2))
    refused(room.post("/returns", code=first), 403, "wrong")
    refused(other.post("/returns", code=second), 403, "wrong")
    refused(room.post("/returns", code=""), 403, "wrong")
    api.wait(GOOD_FOR)
    refused(room.post("/returns", code=second), 403, "out of date")


def test_a_return_that_is_sent_twice_gives_the_same_token(api):
    room = api.room()
    body, key = {"code": return_code(room, 1, room.host)}, {"Idempotency-Key": "k" * 20}
    first, again = (room.call("POST", "/returns", None, body, **key).json() for _ in range(2))
    assert first == again
    assert first["seat"] == 1


def test_there_is_no_return_code_for_another_s_seat_a_bot_s_or_none(api):
    room = api.room("auction", 3, people=2)
    refused(room.post("/seats/0/return-code", room.tokens[1]), 403, "seat's owner")
    refused(room.post("/seats/2/return-code", room.host), 409, "Nobody has taken")
    refused(room.post("/seats/7/return-code", room.host), 409, "no seat 7")


def test_guessing_at_return_codes_is_limited(api):
    room = api.room()
    api.limits.wrong_return_codes.at_once = 2
    statuses = [room.post("/returns", code="CCCCCC").status_code for _ in range(3)]
    assert statuses == [403, 403, 429]


def test_a_return_takes_the_seat_back_from_its_bot_and_tells_the_old_device_which_seat(api):
    room = api.room("auction", 3)
    with room.socket() as old:
        old.send_json({"token": room.tokens[0], "seats": dict(enumerate(room.tokens[:2]))})
        old.receive_json()
        room.post("/seats/1/bot", room.host)
        room.post("/returns", code=return_code(room, 1, room.host))
        while "detail" not in (said := old.receive_json()):
            pass
    assert (said["status"], said["seat"]) == (401, 1)
    assert seats_of(room, "player") == ["person"] * 3


def test_a_player_who_leaves_a_match_leaves_a_bot_and_the_last_one_stops_it(api):
    room = api.room("auction", 3, people=2)
    room.answer(0, "bid")
    room.answer(0)
    refused(room.call("DELETE", "/seats/1", room.host), 409, "Hand the seat to a bot")
    left = room.call("DELETE", "/seats/1", room.tokens[1]).json()
    assert (left["room"]["seat"], left["scene"]["hand"]) == (None, [])
    assert seats_of(room, "player") == ["person", "bot", "bot"]
    refused(room.call("GET", "/view", room.tokens[1]), 401, "You have left")
    api.wait(1), api.wait(1)
    assert room.view()["scene"]["turns"] == 2
    assert room.call("DELETE", "/seats/0", room.tokens[0]).json()["over"]


def test_a_game_of_twelve_starts_with_bots_of_different_names(api, use_game):
    rules = replace(auction.GAME.rules, players=range(2, 13), opening=lambda _table: None)
    use_game(replace(auction.GAME, rules=rules))
    assert len(set(seats_of(api.room("auction", 12, people=0), "name"))) == 12


def test_those_who_share_a_device_each_get_their_own_time_for_a_sealed_answer(api):
    room = api.room("auction", 4, pace="instant")
    with room.socket() as device:
        device.send_json({"seats": dict(enumerate(room.tokens[:3]))})
        device.receive_json()
    room.answer(0, "bid")
    began = api.now
    api.wait(50)
    room.answer(0)
    assert seats_of(room, "deadline") == [None, began + 110, began + 110, began + USUAL_TIMER]
    api.wait(60)
    assert seats_of(room, "player") == ["person", "away", "person", "away"]
    assert room.view(2)["prompt"]["deadline"] == api.now + USUAL_TIMER
