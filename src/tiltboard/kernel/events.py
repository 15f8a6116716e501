"""What happened, as facts. A game puts an event into words only when someone reads it."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

Seats: TypeAlias = tuple[int, ...]
Fact: TypeAlias = "str | int | tuple[Fact, ...] | None"


class Event(NamedTuple):
    kind: str
    facts: tuple[Any, ...]
    to: Seats | None = None
    """The seats that learn of it. None is everyone, spectators too."""


def heard_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.to is None or seat in event.to]


def as_tuples(fact: Any) -> Any:
    return tuple(map(as_tuples, fact)) if isinstance(fact, list | tuple) else fact
