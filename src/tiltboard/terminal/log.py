"""The log in sentences, and who has read how much of it."""

from collections import defaultdict

from rich.text import Text

from tiltboard.kernel.position import AnyPosition
from tiltboard.render.view import AnyStaging
from tiltboard.scene import Card, Hold, Line, Names
from tiltboard.terminal.boards import token
from tiltboard.terminal.lines import Lines, wrapped
from tiltboard.terminal.panels import card_line


def told(line: Line, width: int) -> Lines:
    """A sentence, and whatever more the card says that it holds up."""
    lead = Text("  ") if line.seat is None else token(line.seat)
    lines = wrapped(Text.assemble(lead, " ", line.text), width, 3)
    if isinstance(line.cue, Hold) and (more := _beyond(line.text, line.cue.card)):
        lines += [Text("   │ ") + one for one in wrapped(Text(more, "italic"), width - 5)]
    return lines


def _beyond(sentence: str, card: Card) -> str:
    lines = [
        card_line(one) for one in card.lines if not (one.text in sentence and one.face in sentence)
    ]
    parts = [card.body, *lines, card.footnote] if card.body or card.lines else [card.text]
    return " · ".join(part for part in parts if part not in sentence)


class LogReader:
    """A reader is a seat, or None for the whole table. What the table has read, each seat has."""

    def __init__(self, staging: AnyStaging, names: Names, position: AnyPosition) -> None:
        self._staging, self._names = staging, names
        self._events = position.events_from(0)
        self._pack = position.table.pack
        self._read: dict[int | None, set[int]] = defaultdict(set)
        self._told: dict[tuple[int, int], Lines] = {}
        if len(position.past) > 1:  # A resumed match does not begin with all of its past.
            self._read[None] = set(range(len(self._events) - len(position.table.events)))

    def follow(self, before: AnyPosition, after: AnyPosition) -> None:
        self._events += after.events_since(before)

    def has_secret_for(self, seat: int) -> bool:
        return any(self._events[number].to for number in self._unread(seat))

    def unread(self, reader: int | None, width: int) -> Lines:
        return [line for number in self._unread(reader) for line in self._lines(number, width)]

    def earlier(self, reader: int | None, width: int, most: int | None = None) -> Lines:
        """The last lines that this reader has read."""
        lines: Lines = []
        for number in sorted(self._read[reader] | self._read[None], reverse=True):
            if self._hears(reader, number):
                more = self._lines(number, width)
                if most is not None and len(lines) + len(more) > most:
                    break
                lines[:0] = more
        return lines

    def take(self, reader: int | None, width: int, most: int | None = None) -> Lines:
        """Whole sentences up to this many lines, and at least one. They are then read."""
        lines: Lines = []
        for number in self._unread(reader):
            more = self._lines(number, width)
            if lines and most is not None and len(lines) + len(more) > most:
                break
            lines += more
            self._read[reader].add(number)
        return lines

    def _hears(self, reader: int | None, number: int) -> bool:
        hearers = self._events[number].to
        return hearers is None or reader in hearers

    def _unread(self, reader: int | None) -> list[int]:
        numbers = set(range(len(self._events))) - self._read[reader] - self._read[None]
        return [number for number in sorted(numbers) if self._hears(reader, number)]

    def _lines(self, number: int, width: int) -> Lines:
        if (number, width) not in self._told:
            line = self._staging.tell(self._events[number], self._pack, self._names)
            self._told[number, width] = told(line, width)
        return self._told[number, width]
