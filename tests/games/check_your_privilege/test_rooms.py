"""Events at a live table."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.games.check_your_privilege.arranged import TWENTY, AtTheTable
from tests.support.api import refused
from tests.support.planting import position_in, room_at
from tiltboard.rooms.commands import timers
from tiltboard.rooms.commands.seats import note_presence


def at_once(room, choices):
    bodies = {seat: room.first_choice(seat) | {"choice": one} for seat, one in choices.items()}
    with ThreadPoolExecutor(2) as pool:
        sent = pool.map(
            lambda seat: room.post("/answers", room.tokens[seat], **bodies[seat]), bodies
        )
        return {seat: reply.status_code for seat, reply in zip(bodies, sent, strict=True)}


def racing(api):
    match = AtTheTable(["", "ratio", "hot-mic"], ["man-5+pin+gala"], cards=[])
    return api.seated(match, people=3, timer=60)


def test_two_events_at_once_both_resolve_and_the_active_player_keeps_their_question(api):
    room = racing(api)
    asked = room.view(0)["prompt"]
    api.wait(5)
    assert at_once(room, {1: "event:ratio:pin", 2: "event:hot-mic:gala"}) == {1: 200, 2: 200}
    assert position_in(api.db, room.code).table.state.players[0].tableau == {"man-5": []}
    now = room.view(0)["prompt"]
    assert (now["id"], now["deadline"]) == (asked["id"], asked["deadline"])


def test_of_two_events_at_one_target_the_second_stays_in_its_hand(api):
    room = racing(api)
    statuses = at_once(room, {1: "event:ratio:pin", 2: "event:hot-mic:pin"})
    assert sorted(statuses.values()) == [200, 409]
    players = position_in(api.db, room.code).table.state.players
    assert all(len(players[seat].hand) == (status == 409) for seat, status in statuses.items())


def test_an_event_sent_as_the_turn_passes_to_its_player_still_counts(api):
    room = racing(api)
    late = room.first_choice(1)
    room.answer(0, "end")
    assert room.post("/answers", room.tokens[1], **late).status_code == 200
    refused(room.post("/answers", room.tokens[1], **late | {"choice": "end"}), 409, "no longer")


@pytest.mark.parametrize("people", [1, 3])
def test_nothing_that_others_receive_or_wait_for_tells_who_holds_an_event(api, people):
    """Seats 1 and 2 hold Events that they keep, or else Buffs. Seat 0 draws the same card."""

    def received(hands):
        match = AtTheTable(["man-5", *hands], ["", "asian-5+panel", "white-5"], cards=[])
        room, began, seen = api.seated(match, people, timer=60, pace="calm"), api.now, []
        for choice in (None, "identity:man-5", None):
            if choice:
                room.answer(0, choice)
            for _wait in range(8):
                api.wait(1)
                for view in (room.view(0), room.view()):
                    seats = [
                        (one["player"], one["asked_at"] and one["asked_at"] - began)
                        for one in view["room"]["seats"]
                    ]
                    prompt = view["prompt"] and view["prompt"] | {
                        "deadline": view["prompt"]["deadline"] - began
                    }
                    seen.append((view["version"], view["scene"], view["log"], prompt, seats))
        return seen

    assert received(["ratio", "spreadsheet"]) == received(["repost", "ring-light"])


def test_the_last_call_counts_down_and_silence_lets_it_stand(api):
    match = AtTheTable(["", "spreadsheet", "tote"], [TWENTY], cards=[]).play("end")
    room = api.seated(match, people=3, timer=60)
    assert [room.view(seat)["prompt"]["deadline"] - api.now for seat in (1, 2)] == [15, 15]
    api.wait(10)
    room.answer(2, "decline")
    api.wait(14)
    assert room.waiting == [1]
    api.wait(1)
    view = room.view()
    assert view["scene"]["result"]["winners"] == [0]
    assert {seat["player"] for seat in view["room"]["seats"]} == {"person"}


def test_its_content_note_shows_wherever_a_match_can_begin(api):
    room = api.room("check-your-privilege", start=False)
    for page in ("/", "/games/check-your-privilege", f"/join/{room.code}"):
        assert "A satire for adults" in api.http.get(page).text


def test_a_bots_pause_in_the_last_call_does_not_tell_what_it_holds(api):
    def seconds_to_decline(card):
        match = AtTheTable(["", "spreadsheet", card], [TWENTY], cards=[]).play("end")
        room, began = api.seated(match, people=2, pace="calm"), api.now
        api.wait(0.5)
        room.answer(1, "event:spreadsheet:adhd-5")
        while 2 in room.waiting:
            api.wait(0.25)
        assert len(position_in(api.db, room.code).table.state.players[2].hand) == 1
        return api.now - began

    assert seconds_to_decline("mood-board") == seconds_to_decline("tote")


def test_a_bot_answers_the_last_call_for_a_device_that_has_left():
    match = AtTheTable(["", "spreadsheet"], [TWENTY], cards=[]).play("end")
    room = room_at(match.position, people=2)
    room.state.timer = 60
    for here in (True, False):
        note_presence(room, {1: here}, 0)
    timers.wake(room, 10, 0)
    assert (room.seat(1).away, room.match.table.state.discards[-1]) == (True, "spreadsheet")


def test_no_label_sets_an_identity_beside_a_players_name(api):
    match = AtTheTable(["spreadsheet"], ["", "black-5"], cards=[])
    labels = [one["label"] for one in api.seated(match, people=2).view(0)["prompt"]["choices"]]
    assert "Play “Spreadsheet Error” at Ben, on the Identity “Black”" in labels


def test_the_log_says_when_silence_let_a_win_stand(api):
    room = api.seated(AtTheTable(["", "tote"], [TWENTY], cards=[]).play("end"), 2, timer=60)
    api.wait(15)
    lines = [line["text"] for line in room.view()["log"] if "stand" in line["text"]]
    assert lines == ["Ben (timed out) lets it stand."]
    assert room.view()["room"]["seats"][1]["credit"].endswith(
        "Ben made none and time ran out on 1."
    )
