"""How a sheet that was read, but not checked, differs from the pack in use."""

from typing import Any

from pydantic import ValidationError

from tiltboard.packs.shape import Model


def as_stored(model: type[Model], values: Any) -> Any:
    """None for values with a fault, which only an edit can have brought."""
    try:
        return model.model_validate(values).model_dump()
    except ValidationError:
        return None


def change_in_deck(model: type[Model], rows: Any, cards: list[Any]) -> str:
    """In a few words, or none if it is the same."""
    if not isinstance(rows, list):
        return "changed headings"
    known = {card["id"]: card for card in cards}
    if changed := sum(as_stored(model, row) != known.get(row["id"], ...) for row in rows):
        return f"{changed:,} new or changed card{'s' * (changed > 1)}"
    fewer = len(cards) - len(rows)
    return f"{fewer:,} card{'s' * (fewer > 1)} fewer" if fewer else ""
