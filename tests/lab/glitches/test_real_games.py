import shutil

import pytest

import tiltboard
from tiltboard.games.registry import all_games, find_game
from tiltboard.lab.glitches.budget import Budget
from tiltboard.lab.glitches.search import USUAL, find_glitches
from tiltboard.lab.simulate import Trial
from tiltboard.lab.workers import Workers

pytestmark = pytest.mark.soak

AS_WRITTEN = {"rules": "as-written"}
GAMES = [name for name, game in all_games().items() if "tests" not in game.folder.parts[-3:]]


def found(game, shares=USUAL.shares, workers=None, **trial):
    glitches = find_glitches(Trial(game, **trial), Workers(workers), Budget(shares)).glitches
    return {glitch.kind: glitch for glitch in glitches}


def view(glitch):
    return tiltboard.load(glitch.record).view(None)


@pytest.mark.parametrize("game", GAMES)
def test_repaired_rules_have_no_glitches(game):
    assert [glitch.summary for glitch in found(game, seed=1).values()] == []


def test_privilege_as_written_has_a_money_farm_and_a_walled_in_piece():
    glitches = found("privilege", options=AS_WRITTEN, seed=1)
    assert "`bank`" in glitches["farm"].summary
    assert max(player["bank"] for player in view(glitches["farm"])["state"]["players"]) >= 3
    assert "walled in" in glitches["cannot-win"].summary
    assert view(glitches["cannot-win"])["result"] is None


def test_life_as_written_has_a_debt_trap():
    trap = found("life-as-a-black-man", options=AS_WRITTEN, seed=1)["debt-trap"]
    assert "set back by “a restart for debt”" in trap.summary
    restarts = [event[1] for event in view(trap)["events"] if event[0] == "restart"]
    assert max(map(restarts.count, restarts)) >= 3


def test_a_board_with_no_money_squares_leaves_their_rule_unused(tmp_path):
    pack = shutil.copytree(find_game("privilege").folder / "pack", tmp_path / "pack")
    board = pack / "board.toml"
    board.write_text(board.read_text().replace("money = 4", "money = 0"))
    assert "money is a free move" in found("privilege", 2, pack=pack)["never-fires"].summary


def test_a_seed_gives_the_same_findings_whatever_the_workers():
    options = AS_WRITTEN | {"length": "short"}
    one, two = (found("privilege", 2, workers, options=options) for workers in (1, 2))
    assert "farm" in one
    assert one == two


def test_a_rule_that_a_house_rule_takes_away_is_not_missed():
    assert found("privilege", options={"equal_banks": "true"}) == {}
