"""Cards and boards as versioned data. Internal; `docs/design/packs.md` describes the files."""

from tiltboard.packs.advice import pack_warnings
from tiltboard.packs.shape import (
    CardModel,
    Colour,
    Decks,
    Fault,
    FieldError,
    Model,
    PackShape,
    Text,
    by_copy,
    shared_ids,
)
from tiltboard.packs.sheet_help import Heading, SheetHelp, SheetSpec

__all__ = [
    "CardModel",
    "Colour",
    "Decks",
    "Fault",
    "FieldError",
    "Heading",
    "Model",
    "PackShape",
    "SheetHelp",
    "SheetSpec",
    "Text",
    "by_copy",
    "pack_warnings",
    "shared_ids",
]
