"""Lines of styled text, and fitting them to a space. Nothing here reads markup."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from tiltboard.terminal.safe_text import printable

Lines = list[Text]

_MEASURE = Console()


def wrapped(text: Text | str, width: int, indent: int = 0) -> Lines:
    """Each line after the first is indented."""
    text = Text(text) if isinstance(text, str) else text.copy()
    text.plain = printable(text.plain)
    if text.cell_len <= width:
        return [text]
    first, *rest = text.wrap(_MEASURE, max(1, width - indent))
    return [first, *(Text(" " * indent) + line for line in rest)]


def clipped(text: Text, width: int) -> Text:
    text = text.copy()
    text.truncate(width, overflow="ellipsis")
    return text


def at_most(lines: Lines, height: int, width: int) -> Lines:
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], clipped(lines[height - 1] + Text("…"), width)][:height]


def widest(lines: Sequence[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def beside(left: Lines, right: Lines, column: int) -> Lines:
    return [
        Text.assemble(one, " " * (column - one.cell_len), other)
        for one, other in zip_longest(left, right, fillvalue=Text())
    ]


def rule(title: str, width: int, note: str = "", style: str = "bold") -> Text:
    """The note gives way to a long title."""
    left = Text.assemble(("── ", "dim"), (f"{title} ", style)) if title else Text()
    right = f" {note} ──" if note and left.cell_len + len(note) + 4 <= width else ""
    return Text.assemble(left, ("─" * (width - left.cell_len - len(right)) + right, "dim"))
