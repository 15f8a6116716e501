"""What can be learnt about Windows without it."""

import os
import subprocess
import sys
from pathlib import PureWindowsPath

import httpx2 as httpx
import pytest

from tests.support.crowd import until
from tests.support.server import ROOT, Server
from tiltboard.games.registry import all_games
from tiltboard.terminal.safe_text import as_typed

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@pytest.fixture
def not_posix(monkeypatch):
    paths = [str(ROOT / "tests/support/not_posix"), os.environ.get("PYTHONPATH")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    monkeypatch.setenv("PYTHONWARNDEFAULTENCODING", "1")
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")


def test_windows_gets_its_own_quotes(monkeypatch):
    path = PureWindowsPath("C:/My cards/a.json")
    assert as_typed(path) == r"'C:\My cards\a.json'"
    monkeypatch.setattr(sys, "platform", "win32")
    assert as_typed(path) == r'"C:\My cards\a.json"'


@pytest.mark.usefixtures("not_posix")
def test_the_server_plays_a_match_and_gives_each_file_its_type(db):
    static = ROOT / "src/tiltboard/web/static"
    files = {path.suffix: path.relative_to(static) for path in static.rglob("*.*")}
    del files[".ts"]  # Only the type checker reads these.
    with Server(db) as server, httpx.Client(base_url=server.url) as web:
        for ending, file in files.items():
            assert TYPES[ending] in web.get(f"/static/{file.as_posix()}").headers["content-type"]
        wanted = {"game": "privilege", "players": 2, "pace": "instant"}
        made = web.post("/api/rooms", json=wanted | {"options": {"length": "short"}}).json()
        room = f"/api/rooms/{made['code']}"
        web.post(f"{room}/start", headers={"Authorization": f"Bearer {made['host_token']}"})
        until(lambda: web.get(f"{room}/view").json()["over"], "the end")
    assert server.errors.read_text() == ""


@pytest.mark.soak
@pytest.mark.usefixtures("not_posix")
def test_the_commands_run(tmp_path):
    def run(command):
        words = [sys.executable, "-m", "tiltboard", *command.split()]
        done = subprocess.run(words, cwd=tmp_path, input=b"", capture_output=True)
        assert done.returncode == 0, (command, done.stderr)

    for game in set(all_games()) - {"auction"}:
        run(f"play {game}")
    run("pack export diversecity -o é.xlsx")
    run("pack import diversecity é.xlsx -o é")
    run("pack show é")
    run("sim diversecity --pack é --games 50 --workers 2")
    run("report privilege --games 50 --workers 2 -o report.html")
    run("print privilege -o set.pdf")
    run("play privilege --people none --option length=short")
    run("replay privilege-2.json")
    run("debrief privilege-2.json -o debrief.html")


@pytest.mark.soak
@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_the_source_uses_nothing_that_the_system_lacks(platform, tmp_path):
    command = [sys.executable, "-m", "mypy", "--platform", platform, "--cache-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
