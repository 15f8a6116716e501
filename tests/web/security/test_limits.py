import re
from contextlib import ExitStack

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.api import RoomClient, refused
from tests.support.server import ROOT
from tiltboard.debrief.service import Page
from tiltboard.rooms.keys import new_code
from tiltboard.web.security.limits import Limits
from tiltboard.web.security.rate_limit import OverLimit, Rate, Slots
from tiltboard.web.settings import Settings

ELSEWHERE = {"X-Forwarded-For": "192.0.2.9"}
UNKNOWN_CARD = {"left_out": ["no/card"]}


def too_many(reply, words):
    refused(reply, 429, words)
    return int(reply.headers["Retry-After"])


def greeted(stack, client, **greeting):
    socket = stack.enter_context(client.socket())
    socket.send_json(greeting)
    return socket, socket.receive_json()


@pytest.mark.parametrize(
    ("limit", "path", "body"),
    [
        ("rooms", "/api/rooms", {"game": "auction", "players": 2}),
        ("rooms", "/api/rooms/{room}/rematch", {}),
        ("classes", "/api/classes", {"game": "auction"}),
        ("uploads", "/api/games/privilege/uploads?file=a.csv&pack=none", {}),
        ("uploads", "/api/games/privilege/selections", {}),
        ("downloads", "/api/games/privilege/workbook", UNKNOWN_CARD),
        ("downloads", "/api/games/privilege/set", UNKNOWN_CARD),
        ("pages", "/api/games/privilege/advice", {}),
        ("pages", "/games/privilege/cards", None),
        ("pages", "/api/rooms/{room}/replay", None),
        ("pages", "/api/rooms/{room}/record", None),
        ("pages", "/room/{room}/debrief", None),
    ],
)
def test_an_address_waits_as_long_as_it_is_told_and_others_do_not(api, limit, path, body):
    api.restart(client=("127.0.0.1", 1))
    room = api.room("auction", timers=False)
    getattr(api.limits, limit).at_once = 2
    api.now += 60

    def call(**headers):
        method, address = "GET" if body is None else "POST", path.format(room=room.code)
        headers["Authorization"] = f"Bearer {room.host}"
        return api.http.request(method, address, json=body, headers=headers)

    assert 429 not in [call().status_code, call().status_code]
    wait = too_many(call(), "your network")
    assert call(**ELSEWHERE).status_code != 429
    api.now += wait
    assert call().status_code != 429
    assert f'tiltboard_refusals_total{{limit="{limit}"}} 1.0' in api.metrics()


def test_a_debrief_is_counted_once_however_many_read_it(api, monkeypatch):
    async def written(match):
        await match.read()
        return Page("<p>A debrief", "default-src 'none'")

    monkeypatch.setattr(api.app.state.debriefs, "of_match", written)
    api.limits.debriefs.at_once = 1
    first, second = api.room(), api.room()
    for room in (first, second):
        room.post("/stop", room.host)
    assert {api.http.get(f"/room/{first.code}/debrief").status_code for _ in range(3)} == {200}
    too_many(api.http.get(f"/room/{second.code}/debrief"), "debriefs")
    api.limits.pages_at_once.most = 0
    too_many(api.http.get(f"/room/{first.code}/debrief"), "busy")
    too_many(api.http.get("/games/privilege/cards"), "busy")
    api.limits.uploads_at_once.most = 0
    too_many(api.http.post("/api/games/privilege/uploads?file=a.csv"), "busy")


def test_a_large_pack_is_sent_to_the_command_to_be_printed(api):
    api.limits.printed_cards = 399
    reply = api.http.post("/api/games/diversecity/set", json={})
    refused(reply, 422, "these are 400")
    refused(reply, 422, "`tiltboard print diversecity --pack")


def test_nesting_is_counted_outside_text_only(api):
    room = api.room(people=0, start=False)
    assert room.post("/seats", name='"\\' + "[" * 22).status_code == 201
    for depth, status, words in [(15, 422, "'name' is wrong"), (16, 400, "16 levels")]:
        body = f'{{"name": {"[" * depth}{"]" * depth}}}'
        headers = {"Content-Type": "application/json"}
        reply = api.http.post(f"/api/rooms/{room.code}/seats", content=body, headers=headers)
        refused(reply, status, words)


def test_a_body_of_no_stated_length_is_cut_off(api):
    refused(api.http.post("/api/rooms", content=iter([b" " * 40_000] * 2)), 413, "65,536 bytes")


def test_a_seat_that_answers_too_fast_waits_and_its_table_does_not(api):
    room = api.room("auction")
    api.limits.answers.at_once = 2
    stale = {"prompt": "9-9", "choice": "bid"}
    with ExitStack() as stack:
        socket, _view = greeted(stack, room, token=room.tokens[0])
        assert room.post("/answers", room.tokens[0], **stale).status_code == 409
        for status in (409, 429):
            socket.send_json(stale)
            assert socket.receive_json()["status"] == status
        assert too_many(room.answer(0), "from this player") == 1
        assert room.post("/answers", room.tokens[1], **stale).status_code == 409
        api.now += 1
        socket.send_json(room.first_choice(0))
        assert "version" in socket.receive_json()


def test_a_flood_of_poses_closes_its_socket(api):
    room = api.room("auction")
    api.limits.messages.at_once = 3
    with api.http.websocket_connect(f"/api/rooms/{room.code}/pulse") as socket:
        socket.send_json({"tokens": room.tokens[:1]})
        assert socket.receive_json() == {"poses": {}}
        for _ in range(4):
            socket.send_json({"seat": 0, "pose": [1]})
        assert socket.receive_json()["status"] == 429
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 1013


@pytest.mark.parametrize(
    ("limit", "seat", "player_gets_in"),
    [
        ("sockets", 0, False),
        ("address_sockets", 0, False),
        ("token_sockets", 0, True),
        ("spectators", None, True),
    ],
)
def test_a_socket_past_a_limit_is_refused_until_another_closes(api, limit, seat, player_gets_in):
    room = api.room("auction")
    token = None if seat is None else room.tokens[seat]
    getattr(api.limits, limit).most = 2
    for _again in range(2):
        with ExitStack() as stack:
            said = [greeted(stack, room, token=token)[1].get("status") for _ in range(3)]
            assert said == [None, None, 429]
            assert ("version" in greeted(stack, room, token=room.tokens[1])[1]) == player_gets_in
    assert api.limits.sockets.count() == 0


def test_a_guesser_learns_nothing_and_locks_out_nobody_who_has_a_token(api):
    group, room = api.class_of(2, "auction"), api.room("auction")
    table, (name, token) = group.table(1), next(iter(group.tokens.items()))
    api.http.get(f"/join/{group.code}")
    classmates_cookies = dict(api.http.cookies)
    api.http.cookies.clear()
    api.restart()
    api.limits.wrong_codes.at_once = 4
    with ExitStack() as stack:
        for path in ("/join/AAAAA", "/join/aaaaa", "/join?code=AAAAB", "/api/classes/AAAAC/me"):
            assert api.http.get(path).status_code == 404
        guess = stack.enter_context(api.http.websocket_connect("/api/rooms/AAAAD/live"))
        guess.send_json({})
        assert guess.receive_json()["status"] == 404

        wrong, right = (api.http.get(f"/join/{code}") for code in ("AAAAE", room.code))
        assert (too_many(wrong, "wrong codes"), wrong.text) == (1, right.text)
        too_many(room.call("GET", "/view", token), "wrong codes")
        assert greeted(stack, room)[1]["status"] == 429
        assert greeted(stack, room, token=token)[1]["status"] == 429

        assert group.place(name)["room"] == table.code
        assert group.view()["tables"]
        assert room.answer(0).status_code == 200
        assert "version" in greeted(stack, table, token=token)[1]
        assert greeted(stack, group, token=token)[1]["name"] == name
        api.http.cookies.update(classmates_cookies)
        assert api.http.get(f"/room/{table.code}").status_code == 200
        assert "version" in greeted(stack, table)[1]
        too_many(api.http.get(f"/room/{room.code}"), "wrong codes")
    api.now += 1
    assert api.http.get(f"/room/{room.code}").status_code == 200


def test_return_codes_cannot_be_guessed_at_speed(api):
    group = api.class_of(1, "auction", start=False)
    api.limits.wrong_return_codes.at_once = 2
    right = group.do(f"/students/{next(iter(group.tokens))}/return-code")
    for _ in range(2):
        refused(group.post("/returns", return_code="AAAAAA"), 403, "wrong")
    api.now += too_many(group.post("/returns", **right), "wrong return codes")
    assert group.post("/returns", **right).status_code == 200


def test_a_bucket_fills_at_its_rate_survives_a_clock_set_back_and_is_bounded():
    now = 1000
    rate = Rate("tries", 2, 6, "Too many.", lambda: now, most_keys=50)
    rate.take("key")
    now -= 500
    rate.take("key")
    with pytest.raises(OverLimit, match="in 10 seconds"):
        rate.take("key")
    now += 9
    assert not rate.allows("key")
    now += 1
    rate.take("key")
    for key in range(200):
        rate.take(key)
    assert len(rate) == 50


def test_a_host_raises_every_limit_but_those_on_guessing(api):
    api.restart(settings=Settings(limits=3))
    assert (api.limits.answers.a_minute, api.limits.sockets.most) == (5400, 30_000)
    assert api.limits.wrong_codes.at_once == 1500
    assert Limits(float, open_files=1000).sockets.most == 800


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs/host/limits.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+)` \|(.*)", manual, re.MULTILINE))
    for name, limit in vars(Limits(float)).items():
        if isinstance(limit, int):
            assert f"{limit:,}" in rows[name]
        elif isinstance(limit, Slots):
            assert f"| {limit.most:,} |" in rows[limit.name]
        elif limit.name != "lately":
            assert f"| {limit.at_once:,} | {limit.a_minute:,} |" in rows[limit.name]


@pytest.mark.soak
def test_a_school_behind_one_address_trips_nothing(api):
    """With the clock stopped, so that nothing refills."""
    api.limits.debriefs.at_once = 0
    groups = [api.class_of(0, "auction", start=False) for _ in range(20)]
    for group in groups:
        for _student in range(25):
            for _slip in range(2):
                assert api.http.get(f"/join?code=A{new_code(4)}").status_code == 404
            assert api.http.get(f"/join/{group.code}").status_code == 200
            group.join()
        group.do("/start")
    api.restart()
    with ExitStack() as stack:
        for group in groups:
            for name, token in group.tokens.items():
                table = RoomClient(api, group.place(name)["room"], None)
                assert greeted(stack, group, token=token)[1]["name"] == name
                assert "version" in greeted(stack, table, token=token)[1]
        assert api.limits.sockets.count() == 1000
    assert "tiltboard_refusals_total{" not in api.metrics()
