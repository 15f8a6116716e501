"""Stepping through a record, forward and back, as a spectator saw it. No rule is run."""

from contextlib import suppress

from rich.text import Text

from tiltboard.authoring.game import AnyGame
from tiltboard.kernel import Sight, Table
from tiltboard.kernel.events import heard_by
from tiltboard.kernel.position import AnyPosition, Position
from tiltboard.terminal.lines import rule
from tiltboard.terminal.log import told
from tiltboard.terminal.screen import Screen
from tiltboard.terminal.view import TerminalView, page_through

KEYS = "b back, a turn’s number, e end, /board, /players, q quit"


def step_through(game: AnyGame, position: AnyPosition, screen: Screen) -> None:
    turns = position.past if position.result else position.turns
    moments = [
        *(
            Position(turns[:number], Table(position.setup, turns[number].start))
            for number in range(1, len(turns))
        ),
        position,
    ]
    names = [f"Player {seat + 1}" for seat in range(position.setup.players)]
    step, page, last = 0, 0, len(moments) - 1
    with suppress(EOFError, KeyboardInterrupt), screen.taken():
        while True:
            view, width = TerminalView(game, Sight.of(moments[step], None), names), screen.width
            events = heard_by(None, turns[step].events)
            lines = (game.staging.tell(event, position.table.pack, names) for event in events)
            log = [*(one for line in lines for one in told(line, width)), *view.ending(width)]
            table = view.table(screen)
            room = max(1, screen.height - len(table) - 2)
            shown, more = log[page * room : (page + 1) * room], len(log) > (page + 1) * room
            padding = [Text()] * (room - len(shown)) * screen.redraws
            onward = "Enter: more" if more else "Enter: next" if step < last else "The record ends"
            heading = rule(f"Step {step + 1} of {last + 1}", width, KEYS)
            typed = screen.ask([*table, heading, *shown, *padding], onward)
            match typed.removeprefix("/").casefold():
                case "" | "n" | "next" if more:
                    page += 1
                case "" | "n" | "next" if step < last:
                    step, page = step + 1, 0
                case "b" | "back":
                    step, page = (step, page - 1) if page else (max(0, step - 1), 0)
                case "e" | "end":
                    step, page = last, 0
                case "q" | "quit":
                    return
                case "board":
                    page_through(screen, "The board", view.whole_board(width))
                case "players":
                    page_through(screen, "The players", view.players(width))
                case turn if turn.isdecimal():
                    reached = (n for n, one in enumerate(moments) if one.table.turns >= int(turn))
                    step, page = next(reached, last), 0
