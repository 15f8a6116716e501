"""A terminal of 80 by 24 that keeps each screen, with someone at its keys."""

import io
import random
import re

from rich.console import Console

from tiltboard.games.registry import find_game
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import Position
from tiltboard.terminal.play import Play
from tiltboard.terminal.screen import Screen
from tiltboard.terminal.seats import seated

CLEAR = "\x1b[2J\x1b[H"


class Keyboard(Screen):
    """`typist` is a list of lines, or a function from the screen to a line."""

    def __init__(self, typist, encoding="utf-8"):
        self.file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
        sized = {"width": 80, "height": 24, "legacy_windows": False, "_environ": {}}
        super().__init__(Console(file=self.file, force_terminal=True, color_system=None, **sized))
        self.typist, self.screens = typist, []

    def read(self):
        self.file.seek(0)
        self.screens.append(self.file.read().rpartition(CLEAR)[2])
        self.file.seek(0)
        self.file.truncate()
        assert len({*self.screens[-30:]}) > 1 or len(self.screens) < 30, self.screens[-1]
        if callable(self.typist):
            return self.typist(self.screens[-1])
        if not self.typist:
            raise EOFError
        return self.typist.pop(0)


def any_number(seed):
    """Types one of the numbers that the screen offers, or else Enter."""
    luck = random.Random(seed)

    def typist(screen):
        if "Pass to" in screen:
            return "y"
        _, _, question = screen.replace("─", "-").partition("/quit")[2].partition("\n-- ")
        numbers = re.findall(r"(?m)(?:^ +|  )(\d+)\b", question)
        return luck.choice(numbers) if numbers else ""

    return typist


def opening(game, seed=1, players=None, pack=None, **options):
    found = find_game(game)
    options = {"length": "short", **found.staging.untimed, **options}
    return Position.new(found.setup(players, options, pack), key_from(seed))


def play_of(position, keyboard, people="1", bots="steady"):
    game = find_game(position.setup.rules.game)
    return Play(game, position, seated(game, position, people, bots), keyboard)


def check_fits(screen):
    lines = screen.split("\n")
    assert len(lines) <= 24, screen
    assert max(map(len, lines)) <= 80, screen
