"""Packs as spreadsheets, in bytes. Internal; `docs/cards.md` describes the sheets.

A reader turns each kind of file into `Sheet`s. `columns` derives a deck's columns from its model,
and `tables` reads rows by them. All arguments, results and errors pickle.
"""

from tiltboard.packs.sheets.choosing import KnownGame
from tiltboard.packs.sheets.exporting import export_pack
from tiltboard.packs.sheets.faults import BadSheet, SheetFault
from tiltboard.packs.sheets.importing import Imported, import_pack

__all__ = ["BadSheet", "Imported", "KnownGame", "SheetFault", "export_pack", "import_pack"]
