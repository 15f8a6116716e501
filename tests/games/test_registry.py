import subprocess
import sys

import pytest

from tiltboard.games.registry import all_games

PROGRAM = "import sys, tiltboard; tiltboard.new_match(sys.argv[1]); print(*sys.modules)"
INSTALLED = [game for game in all_games().values() if game.folder.parent.name == "games"]
BELOW_GAMES = {"assets", "authoring", "kernel", "packs", "scene"}
HEAVY = {"altair", "asyncio", "fastapi", "jinja2", "rich", "typst", "xlsxwriter"}


@pytest.mark.parametrize("game", INSTALLED, ids=lambda game: game.id)
def test_a_first_match_imports_its_own_game_and_little_else(game):
    loaded = subprocess.check_output([sys.executable, "-c", PROGRAM, game.id], text=True).split()

    def inside(package):
        within = (name.removeprefix(package) for name in loaded if name.startswith(package))
        return {name.partition(".")[0] for name in within}

    assert inside("tiltboard.games.") == {"registry", game.folder.name}
    assert inside("tiltboard.") <= {"games", *BELOW_GAMES}
    assert not HEAVY & inside("")


def test_a_folders_name_is_not_a_games_name():
    command = [sys.executable, "-c", PROGRAM, "city_escape"]
    assert (
        "Did you mean city-escape" in subprocess.run(command, capture_output=True, text=True).stderr
    )
