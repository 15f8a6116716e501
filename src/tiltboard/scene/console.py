"""What a game asks of a console: a display of 16 by 2 characters, a red button and reset.

The same programs run on the screen and on a real board.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

COLUMNS = 16


@dataclass(frozen=True, slots=True)
class Show:
    top: str
    bottom: str
    on_press: str = ""
    """The choice that the red button makes, if any."""
    on_reset: str = ""
    do: str = "show"


@dataclass(frozen=True, slots=True)
class Count:
    """Counts presses. The first starts the clock, and counts."""

    top: str
    milliseconds: int
    most: int
    do: str = "count"


class Tumbler(NamedTuple):
    notch: int
    """The first column of the notch, from 0."""
    width: int
    step: int
    """Milliseconds that the marker rests on each column."""


@dataclass(frozen=True, slots=True)
class Crack:
    """A marker runs to and fro from column 0. A press on the notch opens the tumbler.

    The next tumbler begins after `REST`. A press off the notch ends it. The score is those opened.
    """

    top: str
    tumblers: tuple[Tumbler, ...]
    do: str = "crack"


REST = 600
"""Milliseconds, in which presses are ignored."""

Program: TypeAlias = Show | Count | Crack
