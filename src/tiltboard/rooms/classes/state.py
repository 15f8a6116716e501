"""What a class stores beside its rooms. A new field needs a default, so that old classes open."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from tiltboard.rooms.state import USUAL_TIMER

MOST_STUDENTS = 200
MOST_ROUNDS = 20
KEPT_FOR_DAYS = 30

Screen: TypeAlias = Literal["class", "code", "table", "debrief", "vote", "rule"]
"""What the projector shows."""


@dataclass(slots=True)
class Student:
    name: str
    token_hash: str
    room: str | None = None
    seat: int | None = None
    vote: str | None = None
    return_hash: str = ""
    """Of the code with which they come back on another device."""
    return_until: float = 0.0
    asking: bool = False
    """Whether, after their removal, they ask to be let in again."""


@dataclass(slots=True)
class Round:
    """One match at each table."""

    options: dict[str, str]
    house_rule: str | None
    rooms: list[str]


@dataclass(slots=True)
class ClassState:
    game: str
    options: dict[str, str]
    host_hash: str
    salt: str
    expires_at: float
    table_size: int
    timer: int = USUAL_TIMER
    pack_id: str | None = None
    """Unless the pack is the built-in one."""
    left_out: list[str] = field(default_factory=list)
    """Each as `deck/id`."""
    students: list[Student] = field(default_factory=list)
    closed: bool = False
    """To newcomers."""
    rounds: list[Round] = field(default_factory=list)
    paused: bool = False
    ends_at: float | None = None
    screen: Screen = "class"
    table_on_screen: int = 0
    voting: bool = False
    house_rule: str | None = None
    """The one that the class has chosen for its next round, in place of any that is in force."""
    removed: list[Student] = field(default_factory=list)
    """Their devices wait for the teacher, and their names are not given out again."""
