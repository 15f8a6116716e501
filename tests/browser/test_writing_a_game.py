"""The game and the widget in `docs/author`, added to a copy of the package and played."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support.manual import PAGES, blocks
from tests.support.pages import next_asked, play_bots, set_pace, site
from tests.support.server import ROOT, Server

PAGE = PAGES["docs/author/writing-a-game.md"]
FILES = dict(re.findall(r"`(head_start/\S+)`[^\n]*\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))


def with_the_widget():
    (python,), (script,) = (blocks("docs/author/screens.md", kind) for kind in ("python", "js"))
    game = FILES["head_start/__init__.py"].replace("\nGAME:", f"\n{python}\nGAME:")
    game = game.replace("scene=scene,", "scene=scene_with_stake,")
    return FILES | {"head_start/__init__.py": game, "head_start/static/widgets.js": script}


@pytest.fixture
def files():
    return FILES


@pytest.fixture
def server(tmp_path, files):
    """`python -m` looks in its working folder first, and so finds the copy."""
    games = shutil.copytree(ROOT / "src/tiltboard", tmp_path / "tiltboard") / "games"
    for name, text in files.items():
        (games / name).parent.mkdir(exist_ok=True)
        (games / name).write_text(text, encoding="utf-8")
    with Server(tmp_path / "db", (sys.executable, "-m", "tiltboard"), tmp_path) as server:
        yield server
    assert server.errors.read_text() == ""


def test_the_pages_game_plays_in_a_browser_with_no_other_file_changed(server, device, tmp_path):
    assert sorted(FILES) == ["head_start/__init__.py", "head_start/rules.md"]
    assert sum(map(bool, FILES["head_start/__init__.py"].splitlines())) <= 105
    sim = [sys.executable, "-m", "tiltboard", "sim", "head-start", "--games", "20"]
    assert "20 won" in subprocess.check_output(sim, cwd=tmp_path, text=True)

    page = device(phone=True, reduced_motion="reduce")
    play_bots(page, site(server), "head-start")
    expect(page.locator(".token")).to_have_count(3)
    set_pace(page, "instant")
    while next_asked([page]):
        page.get_by_role("button", name="Roll", exact=True).tap()
    expect(page.locator("#ending-title")).to_contain_text("wins")
    expect(page.locator(".standings .winner")).to_contain_text("On space 24")


@pytest.mark.parametrize("files", [with_the_widget()], ids=["widget"])
def test_the_pages_widget_shows_the_data_of_its_scene(server, device):
    page = device(phone=True, reduced_motion="reduce")
    play_bots(page, site(server), "head-start")
    expect(page.locator("#tray")).to_have_text("Spaces at stake: 0")
    expect(page.locator("#tray")).to_be_visible()
