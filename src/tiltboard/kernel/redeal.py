"""Re-dealing all that one seat has not seen."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import Field, fields, is_dataclass
from typing import Any

from tiltboard.kernel.chance import Chance
from tiltboard.kernel.rules import Setup
from tiltboard.kernel.secrets import Pile, Secret


def parts_of(value: Any) -> Iterator[Any]:
    """Every mutable dataclass in a state, piles among them, in a fixed order."""
    if isinstance(value, str | int | tuple):
        return
    if isinstance(value, list):
        for item in value:
            yield from parts_of(item)
    elif isinstance(value, dict):
        for key in sorted(value):
            yield from parts_of(value[key])
    elif isinstance(value, Pile):
        yield value
    elif is_dataclass(value):
        yield value
        for field in fields(value):
            yield from parts_of(getattr(value, field.name))


def unseen_secrets(state: Any, seat: int | None) -> Iterator[tuple[Any, Field[Any]]]:
    """Each `Secret` that this seat does not know, as its holder and its field."""
    for holder in parts_of(state):
        for field in fields(holder):
            held = getattr(holder, field.name)
            if isinstance(held, Secret) and held.value is not None and seat not in held.seen_by:
                yield holder, field


def redeal(setup: Setup[Any, Any], state: Any, seat: int | None, chance: Chance) -> None:
    """Changes the state in place. The outcome depends only on the seat's view and the chance."""
    pack = setup.pack.contents
    unseen: dict[tuple[str, str], list[str]] = defaultdict(list)
    gaps: dict[tuple[str, str], list[Pile]] = defaultdict(list)
    for pile in [part for part in parts_of(state) if isinstance(part, Pile)]:
        seen = pile.shown_to(seat).cards
        for card in set(pile.cards).difference(seen):
            alike = pile.deck, setup.rules.back_of(pack, card)
            unseen[alike].append(card)
            gaps[alike].append(pile)
        pile.cards = seen
        pile.known = {} if seat is None or seat == pile.owner else dict.fromkeys(seen, (seat,))
    for alike in sorted(unseen):
        cards = chance.shuffled(sorted(unseen[alike]), "redeal")
        for pile, card in zip(gaps[alike], cards, strict=True):
            pile.add(card)

    for holder, field in unseen_secrets(state, seat):
        value = chance.pick(field.metadata["could_be"](holder, pack), "redeal")
        setattr(holder, field.name, Secret(value, getattr(holder, field.name).seen_by))
