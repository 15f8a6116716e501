"""Packs as spreadsheets, in bytes. Internal; `docs/design/spreadsheets.md` describes the sheets.

A reader turns each kind of file into `Sheet`s. `columns` derives a deck's columns from its model,
and `read.rows` reads rows by them. All arguments, results and errors pickle.
"""

from tiltboard.sheets.faults import BadSheet, SheetFault
from tiltboard.sheets.read.deck_choice import KnownGame
from tiltboard.sheets.read.game_import import imported_cards
from tiltboard.sheets.read.importer import Imported, import_pack
from tiltboard.sheets.write.workbook import export_pack

__all__ = [
    "BadSheet",
    "Imported",
    "KnownGame",
    "SheetFault",
    "export_pack",
    "import_pack",
    "imported_cards",
]
