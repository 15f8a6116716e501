import json
from dataclasses import replace
from functools import partial

import pytest

import tiltboard
from tests.cli.running import check_refusal, run
from tests.lab.glitches import toys
from tiltboard.games.registry import all_games
from tiltboard.lab.glitches import search
from tiltboard.lab.glitches.budget import Budget


@pytest.fixture
def command(monkeypatch):
    """The command in this process, with a small search."""
    small = Budget(1, steady_matches=5, answers_per_task=1_000, answers_per_shrink=1_000)
    monkeypatch.setattr(search, "find_glitches", partial(search.find_glitches, budget=small))
    return run


def test_a_sound_game_exits_0(command, use_game):
    use_game(toys.toy(toys.sound))
    done = command("glitches", "toy", "--seed", 1, "--players", 3, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"glitches": []})
    assert "No glitches found" in command("glitches", "toy", "--seed", 1).stdout


def test_a_glitch_exits_1_and_its_seed_repeats_it(command, use_game):
    use_game(toys.toy(toys.shop(gems=0)))
    first = command("glitches", "toy")
    seed = first.stdout.split("add: --seed ")[1].split()[0]
    again = command("glitches", "toy", "--seed", seed, "--json")
    (glitch,) = json.loads(again.stdout)["glitches"]
    assert first.returncode == again.returncode == 1
    assert set(glitch) == {"kind", "summary", "record"}
    assert f"1. {glitch['summary']}" in first.stdout
    assert tiltboard.load(glitch["record"]).waiting


def test_a_saved_record_replays(command, tmp_path, use_game):
    game = replace(all_games()["privilege"], rule_events={"flying": "flies"})
    use_game(game)
    flags = ["--option", "length=short", "--seed", 1, "--save", tmp_path / "found"]
    done = command("glitches", "privilege", *flags)
    (file,) = (tmp_path / "found").iterdir()
    assert f"tiltboard replay {file}" in done.stdout
    assert "Won after" in command("replay", file).stdout
    assert command("glitches", "privilege", *flags).stdout == done.stdout
    file.write_text('{"marks": []}')
    check_refusal(command("glitches", "privilege", *flags), "Give --save another folder")
    assert file.read_text() == '{"marks": []}'


def test_a_folder_that_takes_no_files_is_refused_before_the_search(command, tmp_path, monkeypatch):
    def refuse(_file):  # Permissions would not stop a test that runs as root.
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("pathlib.Path.touch", refuse)
    monkeypatch.delattr(search, "spread")
    check_refusal(command("glitches", "privilege", "--save", tmp_path), "Permission denied")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["chess"], "Unknown game"),
        (["privilege", "--players", "3"], "is for 2 players"),
        (["privilege", "--save", __file__], "cannot be saved"),
    ],
)
def test_bad_input_exits_2_with_one_message(flags, cause):
    done = run("glitches", "--json", *flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
