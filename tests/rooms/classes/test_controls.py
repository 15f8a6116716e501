import json

import pytest

from tests.support.api import refused
from tests.support.databases import refuse_writes
from tiltboard.games.registry import find_game
from tiltboard.web.internal import teacher


def endings(group):
    return [table["ending"] for table in group.view()["tables"]]


def test_a_pause_holds_people_bots_and_timers_and_then_gives_everyone_their_time_afresh(api):
    group = api.class_of(3)
    people, with_bot = group.table(1), group.table(2)
    if with_bot.waiting == [0]:
        with_bot.answer(0)
    (seat,) = people.waiting
    group.do("/pause", paused=True)
    before = people.views(), with_bot.view()
    api.wait(600)
    api.restart()
    refused(people.post(f"/seats/{seat}/bot", people.tokens[1 - seat]), 403, "Only the host")
    refused(people.answer(seat), 409, "paused")
    assert (people.views(), with_bot.view()) == before
    assert people.view(seat)["prompt"]["deadline"] is None
    group.do("/pause", paused=False)
    assert people.view(seat)["prompt"]["deadline"] == api.now + 60
    assert people.answer(seat).status_code == 200
    api.wait(5)
    assert with_bot.view()["log"] != before[1]["log"]


def test_a_latecomers_new_table_shares_the_pause_and_the_countdown(api):
    group = api.class_of(2)
    group.do("/pause", paused=True)
    group.do("/finish", seconds=300)
    group.join()
    assert group.table(2).view()["room"]["paused"]
    api.wait(300)
    assert endings(group) == ["stopped", "stopped"]
    assert not group.table(2).view()["room"]["paused"]


def test_finish_in_five_minutes_stops_open_matches_even_across_a_restart(api):
    group = api.class_of(4)
    group.do("/settings", timer=0)
    assert group.do("/finish", seconds=300)["ends_at"] == api.now + 300
    api.wait(299)
    api.restart(down_for=3600)
    group.do("/finish", seconds=300)
    api.wait(0)
    assert endings(group) == [None, None]
    api.wait(1)
    assert endings(group) == ["stopped", "stopped"]
    record = group.table(1).call("GET", "/record", group.host).json()
    assert (record["result"]["ending"], record["result"]["winners"]) == ("stopped", [])


def test_the_countdown_can_be_called_off(api):
    group = api.class_of(2)
    group.do("/settings", timer=0)
    group.do("/finish", seconds=300)
    assert group.do("/finish", seconds=None)["ends_at"] is None
    api.wait(400)
    assert endings(group) == [None]


def test_a_class_sees_the_story_with_no_ranking_and_cannot_start_a_rematch(api):
    group = api.class_of(2, length="short")
    table = group.table(1)
    table.post("/settings", group.host, pace="instant")
    for seat in (0, 1):
        table.post(f"/seats/{seat}/bot", group.host)
    api.wait(10)
    for view in table.views():
        result = view["scene"]["result"]
        assert (result["ending"], result["winners"], result["standings"]) == ("won", [], [])
        assert result["story"]
    assert table.call("GET", "/replay").json()[-1]["scene"]["result"] == result
    refused(api.http.get(f"/room/{table.code}/debrief"), 409, "whole class")
    refused(table.post("/rematch", table.tokens[0]), 403, "the teacher starts")


def test_only_the_teacher_sees_who_is_holding_things_up(api):
    group = api.class_of(2)
    (seat,) = group.table(1).waiting
    seats = group.view()["tables"][0]["seats"]
    assert [one["asked_at"] is not None for one in seats] == [seat == 0, seat == 1]
    with group.socket() as socket:
        socket.send_json({"token": None})
        public = json.dumps(socket.receive_json())
    assert seats[0]["name"] in public
    assert not any(word in public for word in ("asked_at", "away", "pack", "hash", group.host))


@pytest.mark.slow
def test_progress_rises_with_play(api):
    group = api.class_of(2, length="short")
    table = group.table(1)
    for seat in (0, 1):
        table.post(f"/seats/{seat}/bot", group.host)
    seen = []
    while not (shown := group.view()["tables"][0])["ending"]:
        seen.append(shown["progress"])
        api.wait(20)
    assert seen[0] < 0.3
    assert 0.7 < seen[-1] < 1


def test_cards_that_are_left_out_reach_no_table(api):
    group = api.class_of(3, "diversecity", start=False)
    first, *others = find_game("diversecity").built_in_pack.data["decks"]["quiz-asian"]
    group.do("/cards", left_out=[f"quiz-asian/{card['id']}" for card in others])
    api.restart()
    group.do("/start")
    refused(group.post("/cards", group.host, left_out=[]), 409, "between rounds")
    group.do("/finish", seconds=0)
    record = group.table(1).call("GET", "/record", group.host).json()
    assert record["pack"]["decks"]["quiz-asian"] == [first]


def test_a_choice_of_cards_that_cannot_be_played_is_refused(api):
    group = api.class_of(0, start=False)
    traits = find_game("privilege").built_in_pack.data["decks"]["traits"]
    for unwanted, words in [
        ([card["id"] for card in traits], "“Traits” empty"),
        ([card["id"] for card in traits if card["trait"] == "eyes"], "2 to 8 cards"),
        (["nothing"], "no card 'traits/nothing'"),
    ]:
        left_out = [f"traits/{card}" for card in unwanted]
        refused(group.post("/cards", group.host, left_out=left_out), 422, words)
    assert group.view()["left_out"] == []


def test_settings_are_checked_and_reach_the_tables(api):
    group = api.class_of(6, "diversecity", start=False)
    refused(group.post("/settings", group.host, table_size=2), 422, "3 to 8 players")
    refused(group.post("/settings", group.host, options={"length": "x"}), 422, "full, short")
    group.do("/settings", table_size=6, timer=30, options={"length": "short"})
    group.do("/start")
    room = group.table(1).view()["room"]
    assert (len(room["seats"]), room["timer"], room["options"]["length"]) == (6, 30, "short")
    group.do("/settings", timer=0)
    assert group.table(1).view()["room"]["timer"] == 0


def test_the_class_votes_on_a_rule_and_plays_again_under_it(api):
    group = api.class_of(3)
    one, two, three = group.tokens.values()
    refused(group.post("/ballot", group.host), 409, "still playing")
    group.do("/finish", seconds=0)
    refused(group.post("/vote", one, rule="free_tolls"), 409, "No vote is open")
    group.do("/ballot")
    prepared = api.app.state.debriefs.prepared
    assert [setup.has("free_tolls") for setup in prepared] == [False, False, True, False]
    refused(group.post("/vote", one, rule="board"), 422, "equal_banks")
    for token, rule in [(one, "equal_banks"), (one, "free_tolls"), (two, "free_tolls")]:
        assert group.post("/vote", token, rule=rule).status_code == 204
    assert [rule["votes"] for rule in group.do("/ballot")["house_rules"]] == [0, 2, 0]
    difference = f"/class/{group.code}/house-rule/free_tolls"
    refused(api.http.get(difference), 409, "not chosen")
    assert group.do("/house-rule", rule="free_tolls")["screen"] == "rule"
    refused(group.post("/vote", three, rule="free_tolls"), 409, "No vote is open")
    if not api.storage.shared:  # Drawing is slow, and is the same on either database.
        assert "<svg" in api.http.get(difference).text
    assert group.do("/rounds/2") == group.do("/rounds/2")
    assert group.table(1).view()["room"]["options"]["free_tolls"] == "true"
    group.do("/finish", seconds=0)
    group.do("/rounds/3")
    assert group.table(1).view()["room"]["options"]["free_tolls"] == "true"
    group.do("/finish", seconds=0)
    group.do("/rounds/4", with_rule=False)
    assert group.table(1).view()["room"]["options"]["free_tolls"] == "false"


@pytest.mark.slow
def test_there_is_no_debrief_while_a_table_is_playing(api):
    group = api.class_of(2)
    refused(api.http.get(f"/class/{group.code}/debrief/1"), 409, "still playing")
    refused(api.http.get(f"/class/{group.code}/debrief/2"), 409, "no round 2")
    refused(api.http.get(f"/room/{api.room().code}/debrief"), 409, "not over")
    refused(group.post("/projector", group.host, screen="debrief"), 409, "still playing")


OPEN_TO_OTHERS = {"/invitation", "/returns", "/vote"}
TEACHERS = [
    (method, path)
    for route in teacher.router.routes
    for method in route.methods
    if (path := route.path.removeprefix("/api/classes/{code}")) not in OPEN_TO_OTHERS
]


@pytest.mark.slow
def test_nobody_else_can_do_what_the_teacher_can(api):
    group, other = api.class_of(4), api.class_of(0, start=False)
    name = group.names_at(1)[0]
    before = group.view()
    assert len(TEACHERS) > 12
    for method, path in [*TEACHERS, ("POST", "/start")]:
        address = path.format(name=name, number=2)
        for token, status in [(None, 401), (other.host, 401), (group.tokens[name], 403)]:
            assert group.call(method, address, token, {}).status_code == status, (address, token)
    table = group.table(1)
    for path, body in [("/stop", {}), ("/settings", {"timer": 0}), ("/seats/1/bot", {})]:
        assert table.post(path, table.tokens[0], **body).status_code == 403
    assert group.view() == before
    refused(group.call("GET", "/me", group.host), 403, "student's token")


@pytest.mark.parametrize("command", ["/pause", "/students"])
def test_a_command_that_cannot_be_stored_changes_no_table(api, command):
    group = api.class_of(3)
    before = group.view(), group.table(2).view()
    refuse_writes(api)
    body = {"paused": True} if command == "/pause" else {}
    refused(group.post(command, group.host, **body), 503, "Send it again")
    refuse_writes(api, False)
    api.wait(0)
    assert (group.view(), group.table(2).view()) == before
