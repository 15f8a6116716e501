from tests.games.diversecity.arranged import InTheCity
from tests.support.api import refused
from tiltboard.games.registry import find_game

CITY = find_game("diversecity")


def test_a_hint_takes_a_win_and_changes_nothing(api):
    city = InTheCity(CITY, 3).give(0, *CITY.built_in_pack.contents.quizzes)
    home = city.players[0].at
    city.players[0].at = next(
        name
        for name in city.setup.pack.contents.spaces
        if name != home
        if len(city.setup.pack.contents.way_home(name)) == 1
    )
    room = api.seated(city.play("roll"), people=2)
    before = room.views()
    assert len(before[1]["prompt"]["choices"]) > 1
    reply = room.call("GET", "/hint", room.tokens[0])
    assert reply.json() == {"prompt": before[1]["prompt"]["id"], "choice": home}
    assert room.views() == before
    refused(room.call("GET", "/hint", room.tokens[1]), 409, "not waiting for you")


def test_there_is_no_hint_before_the_start_or_after_the_end(api):
    room = api.room(start=False)
    refused(room.call("GET", "/hint", room.tokens[0]), 409, "has not started")
    room.post("/start", room.host)
    room.post("/stop", room.host)
    refused(room.call("GET", "/hint", room.tokens[0]), 409, "not waiting for you")
