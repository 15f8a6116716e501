import json
import re
import shlex
import shutil
from itertools import pairwise

import pytest

import tiltboard
from tests.cli.running import commands, run
from tests.packs.making import QUIZ, as_csv
from tests.support.api import Api
from tests.support.server import ROOT
from tiltboard.games.registry import find_game
from tiltboard.rooms.storage import backup

COMMANDS = commands()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(example, id=page.name)
    for page in PAGES
    if page.name != "writing-a-game.md"  # A browser test builds and plays that one.
    for example in re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_runs(example):
    exec(example, {})


def typed_in(block):
    return [shlex.split(line, comments=True) for line in re.findall(r"(?m)^tiltboard\b.*", block)]


def from_help():
    for name, command in COMMANDS.items():
        example = f"{command.help} {command.epilog or ''}".partition("Example: ")[2]
        yield name, typed_in(example.replace("GAME", "privilege"))


def from_pages():
    for page in PAGES:
        for block in re.findall(r"```sh\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
            if lines := typed_in(block):
                yield page.name, lines


SESSIONS = [*from_help(), *from_pages()]


def name_in(words):
    return max((name for name in COMMANDS if words[: len(name.split())] == name.split()), key=len)


@pytest.mark.parametrize(("where", "lines"), SESSIONS, ids=[where for where, _ in SESSIONS])
def test_each_command_shown_has_flags_that_exist(where, lines):
    assert lines
    for words in lines:
        name = name_in(words)
        rest = words[len(name.split()) :]
        assert name != "tiltboard" or not rest or rest[0].startswith("-"), "no such command"
        COMMANDS[name].make_context(name, rest)


def needs_no_server(words):
    serves = name_in(words) in ("tiltboard", "tiltboard serve")
    return not serves and {"--cluster", "--db"}.isdisjoint(words)


def is_slow(words):
    return words[1] == "glitches" or words[1:3] == ["print", "diversecity"]


def runs():
    """In full for the soak, and otherwise with few matches."""
    for where, lines in SESSIONS:
        if all(map(needs_no_server, lines)):
            many = [words[1] in ("sim", "report", "compare") for words in lines]
            if any(many) or any(map(is_slow, lines)):
                yield pytest.param(lines, id=f"{where} in full", marks=pytest.mark.soak)
            if not any(map(is_slow, lines)):
                few = [line + ["--games", "2"] * one for line, one in zip(lines, many, strict=True)]
                yield pytest.param(few, id=where)


def write_record(file, game):
    file.write_text(json.dumps(tiltboard.new_match(game, seed=1).record()), encoding="utf-8")


def copy_pack(folder):
    shutil.copytree(find_game("check-your-privilege").folder / "pack", folder)


READERS_FILES = {
    "match.json": lambda file: write_record(file, "privilege"),
    "diversecity-1.json": lambda file: write_record(file, "diversecity"),
    "week-3.csv": lambda file: file.write_text(as_csv(QUIZ), encoding="utf-8"),
    "cards.xlsx": lambda file: run("pack", "export", "privilege", "-o", file),
    "friday.sqlite3": lambda file: backup.back_up(empty_database(file.with_name("old")), file),
    "my-cards": copy_pack,
    "my-pack": copy_pack,
}
"""What the examples take the reader to have."""


def empty_database(file):
    Api(file).start().stop()
    return str(file)


@pytest.mark.parametrize("lines", list(runs()))
def test_each_command_shown_works(lines, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delattr("tiltboard.web.server.runner.serve")  # No example may open a port.
    monkeypatch.setattr("tiltboard.rooms.storage.usual_database", lambda: str(tmp_path / "db"))
    monkeypatch.setattr("tiltboard.debrief.jobs.SIMULATED", 20)  # It has no flag for fewer.
    for words in lines:
        if words[1] == "backup":
            empty_database(tmp_path / "db")
        for before, word in pairwise(words):
            name = word.removeprefix("pack=")
            if name in READERS_FILES and before != "-o" and not (tmp_path / name).exists():
                READERS_FILES[name](tmp_path / name)
        done = run(*words[1:], *["--seed", 1] * (words[1] == "glitches"))
        assert done.returncode == (words[1] == "glitches"), done
        assert done.stdout


def test_each_link_leads_somewhere():
    links = [
        page.parent / link
        for page in PAGES
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 5
    assert [link for link in links if not link.exists()] == []
