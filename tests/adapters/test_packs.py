"""The adapters, with a designer's own pack."""

import copy
import pickle
import shutil

import pyspiel
import pytest
from pettingzoo.test import api_test

import tiltboard
from tests.adapters.walking import SHORT
from tiltboard.adapters.openspiel import load
from tiltboard.adapters.pettingzoo import env
from tiltboard.games.registry import find_game

GAME = "check-your-privilege"

pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Action mask numpy array is all zeros"
)


@pytest.fixture
def pack(tmp_path):
    """One Event has a new id, in a folder whose name would break OpenSpiel's game string."""
    game = find_game(GAME)
    folder = shutil.copytree(game.folder / "pack", tmp_path / "my pack (a=1, 100%)")
    old, events = game.built_in_pack.data["decks"]["events"][0]["id"], folder / "events.toml"
    text = events.read_text(encoding="utf-8").replace(f'id = "{old}"', 'id = "home-made"')
    events.write_text(text, encoding="utf-8")
    return folder


def has_the_card(table):
    return any("home-made" in name for name in table.action_names)


def test_pettingzoo_plays_it(pack):
    table = env(GAME, 2, SHORT, pack=pack)
    assert has_the_card(table)
    assert not has_the_card(env(GAME, 2, SHORT))
    api_test(table, num_cycles=20)
    table.reset(seed=1)
    assert table.match.record() == tiltboard.new_match(GAME, 2, 1, SHORT, pack).record()
    shutil.rmtree(pack)
    assert has_the_card(copy.deepcopy(table))


def test_openspiel_plays_it_and_keeps_it_when_serialised(pack):
    game = load(GAME, 2, SHORT, pack=pack)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    for twin in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert has_the_card(twin)


@pytest.mark.parametrize("make", [env, load])
def test_a_folder_that_is_no_pack_is_refused(make, tmp_path):
    with pytest.raises(tiltboard.TiltboardError, match="is not a pack"):
        make(GAME, pack=tmp_path)
