"""Rule 1: a character enters only the squares that match it."""

from collections.abc import Sequence

from tiltboard.games.privilege.rules.state import Character
from tiltboard.games.privilege.schema.squares import OPEN_TO_ALL, SIDE


def is_open(mark: str, character: Character) -> bool:
    return mark in character or mark in OPEN_TO_ALL


def openings(squares: Sequence[str], character: Character) -> list[bool]:
    """`is_open` for every square at once."""
    marks = OPEN_TO_ALL.union(character)
    return [mark in marks for mark in squares]


def inner_squares_open(squares: Sequence[str], character: Character) -> int:
    return sum(openings(squares, character)[SIDE:-SIDE])
