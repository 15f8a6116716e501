"""Faults and warnings, placed as a spreadsheet shows them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tiltboard.kernel.errors import TiltboardError


class SheetFault(NamedTuple):
    sheet: str
    """The file's name, where it has no sheets or is at fault as a whole."""
    row: int | None
    """From 1. In JSON, the number of the question."""
    column: str
    """Its letters, or none."""
    what: str
    """The cause and the cure."""
    heading: str = ""
    unit: str = "row"

    @property
    def place(self) -> str:
        named = f"{self.column} ({self.heading})" if self.column and self.heading else ""
        column = named or self.column or self.heading
        row = self.row and f"{self.unit} {self.row}"
        parts = (self.sheet, row, column and f"column {column}")
        return ", ".join(str(part) for part in parts if part)

    def __str__(self) -> str:
        said = self.what if self.what.endswith((".", "?", ".”")) else f"{self.what}."
        return f"{self.place}: {said}" if self.place else said


class BadSheet(TiltboardError):
    def __init__(
        self, faults: Sequence[SheetFault], decks: Sequence[str] = (), games: Sequence[str] = ()
    ) -> None:
        self.faults = list(faults)
        self.decks = list(decks)
        """The decks that could be meant, when that is the only trouble."""
        self.games = list(games)
        """The other games that would take the file."""
        count = f"This file has {len(faults):,} faults to mend:"
        lines = [count, *(f"  {fault}" for fault in faults)] if faults[1:] else map(str, faults)
        super().__init__("\n".join(lines))

    def __reduce__(self) -> tuple[Any, ...]:
        return BadSheet, (self.faults, self.decks, self.games)


def refusal(what: str, sheet: str = "", row: int | None = None, column: str = "") -> BadSheet:
    """A fault after which nothing more can be read."""
    return BadSheet([SheetFault(sheet, row, column, what)])
