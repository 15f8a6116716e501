"""The terminal itself. Every line leaves through `write`, which makes it safe."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.text import Text

from tiltboard.terminal.lines import Lines
from tiltboard.terminal.safe_text import legible

LONGEST_ANSWER = 200
ROLL_HEIGHT = 60
"""The lines that one screen may take where output rolls on, as in a pipe."""


class Screen:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console()
        self.redraws = self.console.is_terminal and not self.console.is_dumb_terminal
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")

    @property
    def width(self) -> int:
        return max(40, min(self.console.width, 120))

    @property
    def height(self) -> int:
        return max(24, self.console.height) if self.redraws else ROLL_HEIGHT

    @contextmanager
    def taken(self) -> Iterator[None]:
        """The alternate screen has no scrollback, so what is wiped from it is gone."""
        self.console.set_alt_screen(self.redraws)
        try:
            yield
        finally:
            if self.redraws:
                with suppress(OSError):
                    self.console.clear()
                    self.console.set_alt_screen(False)

    def wipe(self) -> None:
        """A screen that cannot be redrawn is rolled out of sight."""
        if not self.redraws:
            self.console.line(ROLL_HEIGHT)

    def write(self, lines: Lines, end: str = "\n") -> None:
        page = []
        for line in lines:
            page.append(line.copy())
            page[-1].plain = legible(line.plain, self.console.encoding)
        self.console.print(Text("\n").join(page), end=end, soft_wrap=True)

    def ask(self, lines: Lines, prompt: str) -> str:
        """Shows one screen, and reads one line. Raises EOFError at the end of input."""
        with self.console:
            if self.redraws:
                self.console.clear()
            else:
                self.console.line()
            self.write([*lines, Text(f"{prompt} > ", "bold")], end="")
        typed = self.read()
        if self.redraws:  # This stays only while a bot thinks.
            self.write([Text("One moment…", "dim")], end="")
        else:
            self.console.line()
        return typed.strip()[:LONGEST_ANSWER]

    def read(self) -> str:
        if not (typed := sys.stdin.readline()):
            raise EOFError
        return typed
