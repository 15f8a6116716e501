"""What happened, as facts. A game puts an event into words only when someone reads it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_type_hints, overload

Seats: TypeAlias = tuple[int, ...]
Fact: TypeAlias = "str | int | tuple[Fact, ...] | None"
Facts: TypeAlias = tuple[Any, ...]

F = TypeVar("F", bound=Facts)


class Event(NamedTuple):
    kind: str
    facts: Facts
    """An instance of the kind's type, if the game declares one."""
    to: Seats | None = None
    """The seats that learn of it. None is everyone, spectators too."""


class HighestRoll(NamedTuple):
    """One round of `Table.highest_roll`. If the leader is tied, another follows."""

    leader: int
    totals: tuple[tuple[int, int], ...]
    """Each seat that rolled, with its total."""


class EventTypes:
    """A game's events: for each kind, a `NamedTuple` of its facts. The kernel's are among them.

    Records store the kind and the facts in order, so a class or a field may be renamed freely.
    """

    def __init__(self) -> None:
        self.by_kind: dict[str, type[Facts]] = {}
        self._kinds: dict[type[Facts], str] = {}
        self.declare("highest-roll")(HighestRoll)

    def declare(self, kind: str) -> Callable[[type[F]], type[F]]:
        def register(event_type: type[F]) -> type[F]:
            if kind in self.by_kind:
                raise ValueError(f"The event {kind!r} is declared twice. Give each its own kind.")
            self.by_kind[kind], self._kinds[event_type] = event_type, kind
            return event_type

        return register

    def kind_of(self, event_type: type[Facts]) -> str:
        if event_type not in self._kinds:
            raise LookupError(f"{event_type.__name__} is not declared in this game's Rules.events.")
        return self._kinds[event_type]

    def typed(self, kind: str, facts: Facts) -> Facts:
        """Plain facts as their declared type. Those of any other kind stay as they are."""
        return _built(self.by_kind[kind], facts) if kind in self.by_kind else facts


class FactsByKind:
    """The facts of a match so far. A kind that has not happened has none."""

    def __init__(self, types: EventTypes) -> None:
        self._types = types
        self._facts: defaultdict[str, list[Facts]] = defaultdict(list)

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self._facts[event.kind].append(event.facts)

    def __len__(self) -> int:
        return sum(map(len, self._facts.values()))

    @overload
    def __getitem__(self, kind: type[F]) -> Sequence[F]: ...
    @overload
    def __getitem__(self, kind: str) -> Sequence[Facts]: ...
    def __getitem__(self, kind: type[Facts] | str) -> Sequence[Facts]:
        return self._facts[kind if isinstance(kind, str) else self._types.kind_of(kind)]


@overload
def facts_of(events: Iterable[Event], kind: type[F]) -> list[F]: ...
@overload
def facts_of(events: Iterable[Event], kind: str) -> list[Facts]: ...
def facts_of(events: Iterable[Event], kind: type[Facts] | str) -> Sequence[Facts]:
    if isinstance(kind, str):
        return [event.facts for event in events if event.kind == kind]
    return [event.facts for event in events if isinstance(event.facts, kind)]


def heard_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.to is None or seat in event.to]


def as_tuples(fact: Any) -> Any:
    return tuple(map(as_tuples, fact)) if isinstance(fact, list | tuple) else fact


def _built(event_type: Any, facts: Facts) -> Facts:
    """Nothing is validated or coerced, so that a record is written back as it was read."""
    values = list(facts)
    for place, inner in _inner_types(event_type):
        if place < len(values):
            values[place] = _built(inner, values[place])
    built: Facts = event_type(*values)
    return built


@cache
def _inner_types(event_type: Any) -> list[tuple[int, Any]]:
    """The fields that are themselves a `NamedTuple`, by their places."""
    hints = get_type_hints(event_type).values()
    return [(place, hint) for place, hint in enumerate(hints) if hasattr(hint, "_fields")]
