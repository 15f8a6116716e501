import gc

import pytest

from tests.support.planting import room_at
from tiltboard.games.registry import all_games
from tiltboard.kernel.chance import Chance, key_from
from tiltboard.kernel.position import Position
from tiltboard.rooms import questions
from tiltboard.rooms.views import view_json


@pytest.mark.parametrize("game", all_games().values(), ids=lambda game: game.id)
def test_play_leaves_nothing_for_the_collector_which_a_server_seldom_runs(game):
    room = room_at(Position.new(game.setup(), key_from(1)), game.usual_players)
    chance = Chance(key_from(2))
    view_json(room, 0)
    gc.collect()
    gc.disable()
    try:
        for _answer in range(40):
            room, seat = room.draft(), room.match.waiting[0]
            choice = chance.pick(room.match.choices(seat))
            questions.move_on(room, room.match.after(seat, choice), 0)
            view_json(room, seat)
            if room.over:
                break
        assert gc.collect() == 0
    finally:
        gc.enable()
