"""The table in words, as the page fetches it."""

from tests.games.check_your_privilege.arranged import DECK, AtTheTable
from tests.games.city_escape.arranged import playing
from tests.support.api import refused
from tests.support.arranging import Arranged
from tiltboard.games.registry import find_game


def words(room, seat=None, query=""):
    return room.call("GET", f"/words{query}", None if seat is None else room.tokens[seat])


def passage(reply, title):
    (found,) = [one for one in reply.json()["passages"] if one["title"] == title]
    return found


def test_a_move_says_where_it_leads_and_every_square_is_listed(api):
    room = api.seated(Arranged(find_game("privilege")), people=2)
    said, prompt = words(room, 0), room.view(0)["prompt"]
    assert said.json()["prompt"] == prompt["id"]
    assert list(said.json()["leads_to"]) == [one["id"] for one in prompt["choices"] if one["taps"]]
    assert said.json()["leads_to"]["a1-b1"].startswith("Success. 9 rows from home.")
    squares = [
        cell for row in passage(said, "Every square, open or closed to you")["rows"] for cell in row
    ]
    assert sum("closed" in square for square in squares) == 36
    assert passage(words(room, 1), "Now")["lines"] == ["Turn 1. The table waits for Ann."]
    assert words(room, 1).json()["leads_to"] == {}


def test_a_hand_is_read_only_to_its_owner(api):
    room = api.seated(AtTheTable(["ratio", "gala"], cards=[]), people=2)
    title = DECK.cards["gala"].title
    assert [title in words(room, seat).text for seat in (None, 0, 1)] == [False, False, True]


def test_a_device_that_is_shared_with_no_hand_over_reads_out_no_card_in_a_contest(api):
    room = api.seated(playing("spoons"), people=2)
    own, shared = (passage(words(room, 0, how), "Spoons for Sinners") for how in ("", "?shared=1"))
    assert " of " in own["lines"][1]
    assert shared["lines"][1] == "Ann: 3 face-down cards; new, 1 face-down card."


def test_a_replay_is_described_frame_by_frame_once_the_match_is_over(api):
    room = api.seated(Arranged(find_game("privilege")), people=2)
    room.answer(0, "a1-b1")
    assert words(room, query="?frame=0").status_code == 409
    room.post("/stop", room.host)
    last = len(room.call("GET", "/replay").json()) - 1
    assert passage(words(room, query=f"?frame={last}"), "Now")["lines"] == ["The match is over."]
    for frame in (-1, last + 1):
        refused(words(room, query=f"?frame={frame}"), 409, "no such frame")


def test_a_lobby_has_no_table_to_describe(api):
    assert words(api.room(start=False)).status_code == 409
