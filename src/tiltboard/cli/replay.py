"""`tiltboard replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tiltboard.cli.files import read_record
from tiltboard.terminal.safe_text import legible


def replay(file: Annotated[Path, typer.Argument(help="A record, as JSON.")]) -> None:
    """Step through a record, forward and back.

    Example: tiltboard replay match.json
    """
    from tiltboard.games.registry import find_game
    from tiltboard.render.transcript import transcript

    position = read_record(file)
    game = find_game(position.setup.rules.game)
    if sys.stdin.isatty() and sys.stdout.isatty():
        from tiltboard.terminal.replay import step_through
        from tiltboard.terminal.screen import Screen

        step_through(game, position, Screen())
        return
    for passage in transcript(game.staging, position):
        for line in passage.split("\n"):
            print(legible(line, sys.stdout.encoding))
