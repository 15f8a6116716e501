"""A room played from the real sketch, in simavr."""

import time

import pytest

from tests.games.city_escape.arranged import playing
from tests.games.city_escape.test_rooms import facts
from tests.support.api import Api, refused
from tests.support.board import Board
from tiltboard.console.link import Link
from tiltboard.console.protocol import Heartbeat


@pytest.fixture
def board(tmp_path):
    with Board(tmp_path) as board:
        yield board


@pytest.fixture
def wired(board, tmp_path):
    api = Api(tmp_path / "rooms.sqlite3").start(link=Link(str(board.port), Heartbeat(silence=120)))
    board.wait_for("Host: Table menu")
    yield api
    api.stop()


def attached(room):
    assert room.post("/console", room.host).status_code == 200
    return room


def eventually(look):
    deadline = time.monotonic() + 30
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def test_reset_on_the_board_draws_the_order_of_play_and_shows_it(wired, board):
    room = attached(wired.room("city-escape", 4, pace="instant"))
    board.wait_for("Press RESET")
    board.reset()
    ((_first, order),) = eventually(lambda: facts(room, "order"))
    top, _bottom = board.wait_for(f"Guest {order[0]}")
    assert top.split() == [("RED", "GRN", "BLU", "YEL")[seat] for seat in order]


def test_the_board_runs_button_click_for_each_player_and_shows_the_winner(wired, board):
    room = attached(wired.seated(playing("button-click"), people=2))
    for name, presses in [("RED Ann", 12), ("GREEN Ben", 31)]:
        board.wait_for(name)
        board.wait_for("Press to start")
        with board.held():
            board.press(presses, gap_ms=100)
            board.run(4000)
    board.wait_for("Won: Ben")
    assert facts(room, "clicked")[-1].scoreboard.scores == (12, 31)


def test_the_board_runs_safe_crack(wired, board):
    room = attached(wired.seated(playing("safe-crack"), people=2))
    board.wait_for("RED Ann")
    for _tumbler in range(3):
        board.press_on_notch()
    board.wait_for("SAFE CRACKED!")
    assert room.view()["scene"]["result"]["winners"] == [0]


def test_a_pulled_cable_leaves_the_go_to_the_screen_with_a_fresh_clock(wired, board):
    room = attached(wired.seated(playing("button-click"), people=2, timer=60))
    prompt = room.view(0)["prompt"]
    board.wait_for("Press to start")
    wired.wait(20)
    with board.held():
        board.press(5)
        board.unplug()
    eventually(lambda: room.view(0)["prompt"] == prompt | {"deadline": prompt["deadline"] + 20})
    assert room.answer(0, "33").status_code == 200
    board.plug()
    board.wait_for("GREEN Ben")


def test_only_a_host_gets_the_console_and_only_for_a_game_that_has_one(wired):
    room, other = wired.room("city-escape"), wired.room()
    refused(room.post("/console", room.tokens[0]), 403, "Only the host")
    refused(other.post("/console", other.host), 409, "no use for the console")


def test_a_server_with_no_console_says_how_to_get_one(api):
    room = api.room("city-escape")
    refused(room.post("/console", room.host), 409, "--console PORT")
