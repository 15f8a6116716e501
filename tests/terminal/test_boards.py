from itertools import islice

import pytest

from tests.support import suite
from tests.support.keyboard import opening
from tiltboard.games.registry import all_games
from tiltboard.kernel import Sight
from tiltboard.terminal.safe_text import legible

DRAWN = [game for game in all_games().values() if game.staging.diagram]


def test_all_five_have_one():
    assert len(DRAWN) == 5


@pytest.mark.parametrize("game", DRAWN, ids=lambda game: game.id)
def test_a_diagram_has_each_piece_where_the_scene_does_and_words_for_each_place(game):
    setup = opening(game.id).setup
    names = [f"P{seat}" for seat in range(setup.players)]
    for position in islice(suite.positions(game, setup, 1), 15, 120, 7):
        sight = Sight.of(position, 0)
        diagram = game.staging.diagram(sight, names)
        cells = [cell for section in diagram.sections for row in section.rows for cell in row]
        drawn = [(cell.anchor, seat) for cell in cells if cell.anchor for seat in cell.seats]
        tokens = [(one.at, one.seat) for one in game.staging.scene(sight, names).tokens]
        on_trial = {seat for at, seat in tokens if at == "court"}
        assert sorted(one for one in drawn if one[1] not in on_trial) == sorted(
            one for one in tokens if one[1] not in on_trial
        )
        assert all(cell.says for cell in cells if cell.anchor)
        for cell in cells:
            assert legible(cell.text, "ascii").count("?") == cell.text.count("?"), cell
            assert cell.text.strip() or not cell.colour


def test_a_console_gets_a_likeness_of_what_it_lacks():
    assert legible("José’s −2 → 日\x1b[2J\x9b\u202e", "ascii") == "Jose's -2 > ? [2J  "
    assert legible("José’s ─", "cp1252") == "José’s -"
