"""What an import has found so far, and which cell each value came from."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from tiltboard.packs.shape import Fault
from tiltboard.sheets.columns import Column
from tiltboard.sheets.faults import SheetFault
from tiltboard.sheets.grid import Sheet, SheetCell

Path: TypeAlias = tuple[str | int, ...]
"""A file of the pack, and then keys and indexes within it."""

UNREAD: Any = object()
"""Stands in for a value whose fault has been told, so that the checks go on to the rest."""


class CellAddress(NamedTuple):
    sheet: str
    row: int | None = None
    column: str = ""
    heading: str = ""
    unit: str = "row"

    @classmethod
    def of(
        cls, sheet: Sheet, top: int, row: int | None, column: int | None = None
    ) -> "CellAddress":
        """`top` is the row of headings."""
        if sheet.unit != "row":
            return cls(sheet.name, row or None, unit=sheet.unit)
        title = sheet.rows[top].get(column) if column is not None else None
        heading = title.text[:40].partition(" - ")[0].partition("\n")[0] if title else ""
        return cls(sheet.name, row or None, sheet.letters(column), heading)

    def says(self, what: str) -> SheetFault:
        return SheetFault(self.sheet, self.row, self.column, what, self.heading, self.unit)


@dataclass
class ImportFindings:
    faults: list[SheetFault] = field(default_factory=list)
    warnings: list[SheetFault] = field(default_factory=list)
    places: dict[Path, CellAddress] = field(default_factory=dict)
    rows_by_id: dict[tuple[str, str], Path] = field(default_factory=dict)
    _told: set[Path] = field(default_factory=set)

    def refuse(self, path: Path, place: CellAddress, what: str) -> object:
        """Whatever the checks later say of this path is left out."""
        self.faults.append(place.says(what))
        self.excuse(path)
        return UNREAD

    def excuse(self, path: Path) -> None:
        self._told.add(path)

    def is_told(self, path: Path) -> bool:
        return any(path[:end] in self._told for end in range(1, len(path) + 1))

    def value(self, path: Path, place: CellAddress, column: Column, cell: SheetCell) -> Any:
        self.places[path] = place
        try:
            return column.value(cell)
        except ValueError as error:
            return self.refuse(path, place, str(error))

    def add(self, faults: list[Fault]) -> None:
        """Faults from the pack's own checks."""
        broken = {fault.file for fault in faults if fault.at[:1] and isinstance(fault.at[0], int)}
        for fault in faults:
            told = self.is_told(self._path(fault))
            # A deck seems short of cards while some of them are broken.
            if not told and (fault.at or fault.file not in broken):
                self.faults.append(self.placed(fault))

    def placed(self, fault: Fault) -> SheetFault:
        path = self._path(fault)
        known = (self.places.get(path[:end]) for end in range(len(path), 0, -1))
        place = next(filter(None, known), CellAddress(fault.file.removesuffix(".toml")))
        where = f"{fault.where}: " if fault.where and not place.row else ""
        return place.says(f"{where[:1].upper()}{where[1:]}{fault.what}")

    def _path(self, fault: Fault) -> Path:
        match fault.at:
            case (str(card), *rest) if (fault.file, card) in self.rows_by_id:
                return (*self.rows_by_id[fault.file, card], *rest)
            case (str(card), "id") if ("", card) in self.rows_by_id:
                return (*self.rows_by_id["", card], "id")  # It clashes with a built-in card's.
        return (fault.file, *fault.at)
