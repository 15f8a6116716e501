import json
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tiltboard
from tests.cli import running
from tiltboard.games.registry import find_game
from tiltboard.terminal.play import Play


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, keys=""):
        done = running.run(*shlex.split(command), keys=keys)
        return done.returncode, done.stdout, done.stderr

    return run


def record(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def test_a_resumed_match_goes_on_as_if_it_had_never_stopped(run):
    start = "play privilege --seed 1 --people '2=Ana Lu' --bots random"
    status, out, err = run(start, "1\n" * 3)
    assert (status, "\x1b" in out) == (0, False)
    saved = record("privilege-1.json")
    _, out, _ = run(err.splitlines()[-1].removeprefix("  tiltboard "), "1\n" * 3)
    assert "Ana Lu moves" in out
    run(start, "1\n" * 6)
    assert record("privilege-1.json") == saved != record("privilege-2.json")
    assert record("privilege-2.json") == record("privilege-3.json")


def test_a_resume_finds_the_people_and_saves_nothing_twice(run, tmp_path):
    run("play privilege --seed 1 --people 2", "1\n")
    _, _, err = run("play privilege --resume privilege-1.json")
    assert err.endswith("--resume privilege-1.json --people 2\n")
    assert [path.name for path in tmp_path.iterdir()] == ["privilege-1.json"]


def test_a_finished_match_is_saved_for_replay(run):
    _, out, err = run("play privilege --seed 1 --option length=short --people none")
    result = tiltboard.load(record("privilege-1.json")).result
    assert f"Bot {result.winners[0] + 1} wins after {result.turns} turns" in out
    assert "tiltboard replay privilege-1.json" in err
    assert f"Won after {result.turns} turns" in run("replay privilege-1.json")[1]
    assert "That match is over" in run("play --resume privilege-1.json")[2]


def test_a_folder_that_takes_no_file_loses_no_save(run, tmp_path, monkeypatch):
    home, open_file = tmp_path / "home", Path.open
    home.mkdir()

    def refusing(path, mode="r", *rest, **named):
        if mode == "x" and not path.is_absolute():
            raise PermissionError
        return open_file(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "home", lambda: home)
    monkeypatch.setattr(Path, "open", refusing)
    assert str(home) in run("play privilege")[2]
    assert tiltboard.load(record(home / "privilege-1.json")).result is None


def test_a_save_has_no_name_until_it_is_whole(run, tmp_path, monkeypatch):
    named = []
    monkeypatch.setattr("os.fsync", lambda _file: named.append([*tmp_path.glob("*.json")]))
    run("play privilege")
    assert (named, [file.name for file in tmp_path.iterdir()]) == ([[]], ["privilege-1.json"])


def test_a_fault_loses_no_save(run, monkeypatch):
    monkeypatch.setattr(Play, "run", lambda _play: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        run("play privilege")
    assert tiltboard.load(record("privilege-1.json")).waiting


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a child Ctrl-C alone")
def test_ctrl_c_saves(tmp_path):
    command = [sys.executable, "-m", "tiltboard", "play", "privilege", "--seed", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as child:
        child.stdin.write(b"a1-a2\n")
        child.stdin.flush()
        assert any(b"moves from a1 to a2" in line for line in child.stdout)
        child.send_signal(signal.SIGINT)
        assert child.wait(60) == 130
        assert b"Traceback" not in child.stderr.read()
    assert tiltboard.load(record(tmp_path / "privilege-1.json")).view(None)["turns"] > 1


def test_a_pipe_rolls_a_hand_out_of_sight(run):
    _, out, _ = run("play check-your-privilege --seed 1 --people all", "y\n")
    assert "\n" * 50 in out.rpartition("Your hand")[2]
    assert "Your hand" not in out.partition("Pass to")[0]


def test_packs_and_players_cannot_drive_the_terminal(run, tmp_path):
    shutil.copytree(find_game("privilege").folder / "pack", tmp_path / "pack")
    traits = tmp_path / "pack" / "traits.toml"
    text = traits.read_text(encoding="utf-8").replace(' eyes"', ' [/b]:cat:\\u009b2J\\u202e"')
    traits.write_text(text, encoding="utf-8")
    shown = [
        run("play privilege --pack pack --people '[red]\x1b[2JA'"),
        run("replay privilege-1.json"),
        run("pack show pack"),
    ]
    assert "[red] [2JA" in shown[0][1]
    for status, out, err in shown:
        assert (status, "[/b]:cat:" in out) == (0, True)
        assert (out + err).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("paly", "Did you mean 'play'"),
        ("pack shw", "Did you mean 'show'?"),
        ("play privilege --sede 1", "Did you mean --seed?"),
        ("play privilage", "Did you mean privilege?"),
        ("play privilege --option lenght=short", "Did you mean length?"),
        ("play privilege --option length=shrot", "Did you mean short?"),
        ("play privilege --bots serch", "Did you mean search?"),
        ("play", "Name a game"),
        ("play privilege --people 3", "no free seat '3'"),
        ("play privilege --people 1,1", "no free seat '1'"),
        ("play privilege --people 1,", "no free seat ''"),
        ("play privilege --people A,B,C", "3 people were named for 2 seats"),
        ("play privilege --people A,A", "the same name"),
        (f"play privilege --people {'A' * 17}", "over 16 letters"),
        ("play privilege --bots steady,steady", "2 bots were named for 1 seat"),
        ("play city-escape --option reflexes=timed", "needs reflexes=untimed"),
        ("play --resume nowhere.json", "cannot be read"),
        ("play --resume nowhere.json --seed 1", "Leave those flags out"),
    ],
)
def test_bad_usage_gets_one_message_and_writes_nothing(run, tmp_path, command, words):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
    assert list(tmp_path.iterdir()) == []
