"""What a page is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

OWN_ODDS = "The odds are this game’s own, and are not evidence about society."


class Grid(NamedTuple):
    """A chart's figures as a table. Each row begins with its heading."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Key(NamedTuple):
    """An entry of a legend."""

    sample: Markup
    label: str
    note: str = ""


class Figure(NamedTuple):
    caption: str
    wide: Markup | None
    small: Markup
    """For a phone, or for a part of a larger screen."""
    grid: Grid
    keys: Sequence[Key] = ()
    small_print: str = ""
