"""A decision is credited to whoever made it."""

from dataclasses import replace

from tests.support import auction
from tests.support.api import RoomClient
from tiltboard.kernel import Question
from tiltboard.rooms.state import USUAL_TIMER
from tiltboard.rooms.stints import shares


def log_of(room, seat=None):
    return [line["text"] for line in room.view(seat)["log"]]


def seats_of(room, part):
    return [seat[part] for seat in room.view()["room"]["seats"]]


def test_the_log_marks_only_what_a_bot_did_and_the_ending_counts_it(api, monkeypatch, use_game):
    adding = replace(auction.GAME, steady=lambda sight, _: "sum" if "sum" in sight.choices else "4")
    use_game(adding)
    monkeypatch.setattr(auction, "SUM", Question("sum"))
    room = api.room("auction", pace="instant")

    def score(seat):
        room.answer(seat, "sum"), room.answer(seat, "4")

    score(0), score(1)
    api.wait(USUAL_TIMER)
    assert seats_of(room, "label") == ["Guest 0 (bot)", "Guest 1"]
    room.post("/back", room.tokens[0])
    score(1), score(0)
    told = [
        "Guest 0 scored 1.",
        "Guest 1 scored 1.",
        "Guest 0 (bot) scored 2.",
        "Guest 1 scored 2.",
        "Guest 0 scored 3.",
    ]
    assert log_of(room) == told
    api.restart()
    assert log_of(room) == told

    room.post("/stop", room.host)
    credit = "Of this seat’s 6 decisions, Guest 0 made 4, a bot made 1 and time ran out on 1."
    assert seats_of(room, "credit") == [credit, ""]


def test_a_sealed_answer_by_a_bot_is_marked_when_it_is_opened(api):
    room = api.room("auction", 3, pace="instant")
    room.answer(0, "bid")
    room.post("/seats/1/bot", room.host)
    api.wait(0)
    room.post("/back", room.tokens[1])
    room.answer(0), room.answer(2)
    played = [line.partition(" played")[0] for line in log_of(room) if " played" in line]
    assert played[-3:] == ["Guest 0", "Guest 1 (bot)", "Guest 2"]


def test_after_a_swap_each_student_keeps_their_own_turns(api):
    group = api.class_of(0, "auction", start=False)
    group.do("/settings", table_size=2)
    for _student in range(4):
        group.join()
    group.do("/start")
    (first, opponent), (other, _) = group.names_at(1), group.names_at(2)

    def score(seat):
        group.table(1).answer(seat, "sum"), group.table(1).answer(seat, "4")

    score(0), score(1)
    group.do(f"/students/{other}/seat", table=1, seat=0)
    score(0)
    table = group.table(1)
    assert log_of(table) == [f"{first} scored 1.", f"{opponent} scored 1.", f"{other} scored 2."]
    stored = api.http.portal.call(api.rooms.get, table.code)
    own = {share.name: (share.own, share.last) for share in shares(stored)}
    assert own == {first: (2, False), other: (2, True), opponent: (2, True)}
    group.do("/finish", seconds=0)
    assert seats_of(table, "credit")[0] == (
        f"Of this seat’s 4 decisions, {first} made 2 and {other} made 2."
    )


def test_a_rematch_starts_with_a_clean_slate(api):
    room = api.room(pace="instant")
    api.wait(USUAL_TIMER)
    room.post("/stop", room.host)
    code = room.post("/rematch", room.host).json()["room"]["rematch"]
    again = RoomClient(api, code, room.host, room.tokens)
    again.answer(again.waiting[0])
    assert "(bot)" not in str(again.view())
