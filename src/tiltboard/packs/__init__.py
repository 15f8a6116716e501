"""Cards and boards as versioned data. Internal; `docs/formats.md` describes the files."""

from tiltboard.packs.shape import (
    Card,
    Colour,
    Decks,
    Fault,
    Model,
    PackShape,
    Text,
    by_copy,
    shared_ids,
)

__all__ = [
    "Card",
    "Colour",
    "Decks",
    "Fault",
    "Model",
    "PackShape",
    "Text",
    "by_copy",
    "shared_ids",
]
