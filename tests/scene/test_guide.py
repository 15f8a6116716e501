"""Each game's guide for newcomers."""

from xml.etree import ElementTree

import pytest

from tests.support.arranging import Arranged
from tests.support.suite import every_option
from tiltboard.games.registry import all_games
from tiltboard.kernel import Sight
from tiltboard.scene.guide import OWN_PANEL, OWN_TOKENS

GAMES = [game for game in all_games().values() if game.id != "auction"]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)


@each_game
def test_a_guide_is_short_and_amends_only_steps_that_exist(game):
    for options in every_option(game):
        guide = game.staging.guide(game.setup(options=options))
        tips = [*guide.opening, *guide.tips.values()]
        assert 2 <= len(guide.opening) <= 4
        assert len({tip.title for tip in tips}) == len(tips) <= 8
        assert [tip for tip in tips if len(tip.text) > 100 or len(tip.title) > 16] == []
        assert guide.amended.keys() <= dict(game.box.how_to_play).keys()


@each_game
@pytest.mark.parametrize("length", ["full", "short"])
def test_a_guide_points_at_what_is_on_the_board(game, length):
    position = Arranged(game, length=length).position
    board = ElementTree.fromstring(game.staging.board(Sight.of(position, 0)))
    anchors = {part.get("data-anchor") for part in board.iter()} | {OWN_PANEL, OWN_TOKENS}
    guide = game.staging.guide(position.setup)
    pointed = {name for tip in [*guide.opening, *guide.tips.values()] for name in tip.points_at}
    assert pointed
    assert pointed <= anchors
