"""What a search hands on: a way to a glitch, and a check that it is one."""

from collections.abc import Callable
from typing import NamedTuple

from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.questions import Answer
from tiltboard.lab.glitches.runner import Attempt, Runner


class Proof(NamedTuple):
    summary: str
    position: AnyPosition
    """What the record shows."""
    doubtful: bool = False
    """A search gave up before it was exhausted. Any proof without doubt is preferred."""
    more: Callable[[], str] = str
    """The rest of the summary, where that costs too much to work out for each shorter try."""


class Lead(NamedTuple):
    """It pickles, so that a worker can find it."""

    kind: str
    topic: str
    """Leads of one kind and topic are the same glitch."""
    key: bytes
    answers: list[Answer]
    seat: int
    check: Callable[[Runner, Attempt], Proof | None]
    """Judges what these answers, or fewer, have led to."""
    doubtful: bool = False
    lasting: bool = False
    """Once its check holds it goes on holding, so its beginning can be found by halving."""
