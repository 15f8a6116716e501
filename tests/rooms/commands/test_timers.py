"""Bots, timers and seats that go quiet."""

import asyncio
from dataclasses import replace

import pytest

import tiltboard
from tests.support import auction
from tests.support.api import RoomClient, refused
from tests.support.arranging import Arranged
from tests.support.planting import plant, token_of
from tiltboard.games.registry import find_game
from tiltboard.rooms.runtime.scheduler import LEFT_TO_OTHERS
from tiltboard.rooms.state import USUAL_TIMER


def players(room):
    return [seat["player"] for seat in room.view()["room"]["seats"]]


def test_bots_take_the_empty_seats_and_wait_until_a_move_has_been_shown(api):
    room = api.room(people=0)
    assert players(room) == ["bot", "bot"]
    api.wait(0.6)
    assert room.view()["version"] == 1
    api.wait(0.2)
    assert room.view()["version"] == 2
    api.wait(0.9)  # Thinking takes 0.7 s, but showing the step takes another 0.35 s.
    assert room.view()["version"] == 2
    api.wait(0.7)
    assert room.view()["version"] == 3


@pytest.mark.parametrize(("people", "hurried"), [(1, True), (2, False)])
def test_only_the_sole_person_at_a_table_can_cut_a_card_short(api, people, hurried):
    match = Arranged(find_game("life-as-a-black-man"), 3)
    for player in match.players[:2]:
        player.misses = 1
    room = RoomClient(api, plant(api.db, match.position, people, "calm", api.now), "host")
    room.post("/seen", token_of(0))
    api.wait(0.8)
    assert (room.view()["version"] > 0) == hurried


def test_any_player_may_raise_the_pace(api):
    room = api.room(people=1)
    room.post("/settings", room.tokens[0], pace="instant")
    room.post("/seats/0/bot", room.tokens[0])
    api.wait(0)
    assert room.view()["over"]


def test_a_quiet_seat_is_played_by_a_bot_until_its_owner_is_back(api):
    room = api.room("auction")
    assert room.view(0)["prompt"]["deadline"] == api.now + USUAL_TIMER
    api.wait(USUAL_TIMER - 1)
    assert players(room) == ["person", "person"]
    api.wait(1)
    assert players(room) == ["away", "person"]
    api.wait(1)

    with room.socket() as socket:
        socket.send_json({"token": room.tokens[0]})
        assert socket.receive_json()["room"]["seats"][0]["player"] == "person"
    version = room.view()["version"]
    api.wait(10)
    assert room.view()["version"] == version

    room.post("/stop", room.host)
    turns = room.call("GET", "/record", room.host).json()["turns"]
    assert [one[3] for turn in turns for one in turn["answers"]] == ["timeout", "bot"]


def test_a_vote_resolves_when_a_seat_has_left(api):
    room = api.room("auction", 3, timers=False)
    room.answer(0, "bid")
    room.answer(0), room.answer(2)
    api.wait(60)
    assert room.waiting == [1]
    refused(room.post("/seats/1/bot", room.tokens[0]), 403, "120 seconds")
    api.wait(61)
    assert room.post("/seats/1/bot", room.tokens[0]).status_code == 200
    api.wait(1)
    assert room.view()["scene"]["turns"] == 2


def test_with_timers_off_nobody_is_hurried(api):
    room = api.room("auction", timers=False)
    before = room.views()
    api.wait(86_400)
    assert before[1]["prompt"]["deadline"] is None
    assert room.views() == before


def test_the_host_can_lengthen_the_timer_or_turn_it_off(api):
    room = api.room("auction")
    api.wait(50)
    room.post("/settings", room.host, timer=180)
    assert room.view(0)["prompt"]["deadline"] == api.now + 180
    room.post("/settings", room.host, timer=0)
    assert room.view(0)["prompt"]["deadline"] is None


def test_time_that_the_server_was_down_is_not_held_against_a_player(api):
    room = api.room("auction")
    prompt = room.view(0)["prompt"]
    api.wait(54)
    api.restart(down_for=3600)
    assert room.view(0)["prompt"] == prompt | {"deadline": api.now + USUAL_TIMER - 54}
    api.wait(USUAL_TIMER - 54)  # Their phone may not have found the server again.
    assert room.view(0)["prompt"] == prompt | {"deadline": api.now + USUAL_TIMER}


def test_a_bots_pending_move_survives_a_restart_with_nobody_watching(api):
    room = api.room(people=0, pace="instant")
    api.restart()
    api.wait(LEFT_TO_OTHERS)
    assert room.view()["over"]


def test_a_bot_that_passes_out_of_turn_shows_nothing(api, use_game):
    use_game(replace(auction.GAME, steady=lambda *_: "pass"))
    room = api.room("auction", 4, people=1)
    before = room.views()
    api.wait(5)
    assert room.views() == before


def test_a_bot_that_raises_stops_its_own_match_and_no_other(api, use_game):
    use_game(replace(auction.GAME, steady=lambda *_: 1 / 0))
    broken = api.room("auction", people=0, pace="instant")
    sound = api.room(people=0, pace="instant", options={"length": "short"})
    api.wait(0)
    assert [one.view()["scene"]["result"]["ending"] for one in (broken, sound)] == [
        "stopped",
        "won",
    ]


def test_a_rule_that_raises_stops_its_own_match_and_its_record_is_kept(api, use_game, caplog):
    def turn(table, seat):
        following = auction.turn(table, seat)
        assert table.turns < 2, "planted"
        return following

    faulty = replace(auction.GAME, rules=replace(auction.GAME.rules, turn=turn))
    use_game(faulty)
    broken, sound = api.room("auction"), api.room()
    assert broken.answer(0, "steal").status_code == 200
    refused(broken.answer(1, "steal"), 409, "rules met a fault")
    assert f"room {broken.code}" in caplog.text
    assert "planted" in caplog.text
    api.restart()
    match = tiltboard.load(broken.call("GET", "/record", broken.host).json())
    assert (match.result.ending, match.result.turns) == ("stopped", 2)
    assert sound.answer(sound.waiting[0]).status_code == 200


def test_idle_rooms_leave_memory_and_come_back(api):
    async def make():
        setup = find_game("privilege").setup()
        return await asyncio.gather(*(api.rooms.create(setup, 0, "calm") for _ in range(1000)))

    (code, host), *_others = api.http.portal.call(make)
    assert api.rooms.in_memory == 1000
    api.wait(601)
    assert api.rooms.in_memory == 0
    done = api.room()
    done.post("/stop", done.host)
    api.wait(31)
    assert api.rooms.in_memory == 0
    assert RoomClient(api, code, host).post("/seats", name="Late").status_code == 201
