"""The latest lines of a match, each put into words and JSON once for all who hear it."""

from collections import Counter, deque
from collections.abc import Callable
from typing import Any, NamedTuple

from tiltboard.kernel.events import Event, Seats
from tiltboard.kernel.position import AnyPosition, Turn
from tiltboard.render.view import kept_json
from tiltboard.scene.parts import Line
from tiltboard.scene.staging import Names

LOG_LINES = 30
CUE = b',"cue":'
"""It opens a line's last field. In its text, the quotes would be escaped."""


class Lines(NamedTuple):
    """The items of a JSON list. They carry no numbers, so that most seats share the same bytes."""

    public: bytes
    own: dict[int | None, bytes]
    """In its place, for each seat that has private lines among these."""
    public_count: int
    """Of the public lines so far. Each seat counts its own too; one count would tell of secrets."""
    own_count: dict[int | None, int]


class _Aside(NamedTuple):
    """A line for some seats only."""

    to: Seats
    after: int
    """The public lines before it, and `at` their milliseconds."""
    at: int
    with_cue: bytes
    without_cue: bytes


class _Page:
    """The public lines, and the private ones that fall among them."""

    __slots__ = ("_asides", "_backlog", "_cued", "_lines", "_own", "_public", "_shown_for")

    def __init__(self, unwritten: list[Event], backlog: float) -> None:
        self._public = sum(event.to is None for event in unwritten)
        self._own = Counter[int | None](seat for it in unwritten for seat in it.to or ())
        self._backlog, self._shown_for = round(backlog * 1000), 0
        self._lines: deque[bytes] = deque(maxlen=LOG_LINES)
        self._cued: deque[tuple[int, bytes]] = deque(maxlen=LOG_LINES)
        """For the last of the lines: when each has been shown, and what is left of it after."""
        self._asides: list[_Aside] = []

    def add(self, line: Line, to: Seats | None) -> None:
        whole = kept_json(line if to is None else {"private": True, **vars(line)})
        bare = whole[: whole.index(CUE)] + CUE + b"null}" if line.cue else whole
        if to is not None:
            self._own.update(to)
            self._asides.append(_Aside(to, self._public, self._shown_for, whole, bare))
            return
        lines, cued, asides = self._lines, self._cued, self._asides
        self._public += 1
        self._shown_for += round(line.cue.seconds * 1000) if line.cue else 0
        lines.append(whole)
        cued.append((self._shown_for, bare))
        while cued[0][0] < self._shown_for - self._backlog:
            lines[-len(cued)] = cued[0][1]
            cued.popleft()
        while asides and asides[0].after <= self._public - LOG_LINES:
            del asides[0]

    def lines(self) -> Lines:
        mixed: dict[int | None, list[bytes]] = {}
        for aside in reversed(self._asides):
            place = aside.after - self._public + len(self._lines)
            fresh = aside.at >= self._shown_for - self._backlog
            for seat in aside.to:
                lines = mixed.setdefault(seat, [*self._lines])
                lines.insert(place, aside.with_cue if fresh else aside.without_cue)
        own = {seat: b",".join(lines[-LOG_LINES:]) for seat, lines in mixed.items()}
        return Lines(b",".join(self._lines), own, self._public, dict(self._own))


class Log:
    """Follows a match by reading only what is new, and starts again if it is shown any other."""

    def __init__(self) -> None:
        self._page = _Page([], 0)
        self._backlog: float | None = None
        self._last_turn: Turn[Any] | None = None
        self._turns = self._read = 0
        self._open_events: list[Event] = []

    def follow(
        self,
        tell: Callable[[Event, Names], Line],
        position: AnyPosition,
        names_at: Callable[[int], Names],
        backlog: float,
    ) -> Lines:
        """`names_at` gives the names as they were at the event of a number.

        A line loses its cue once the public ones after it take over `backlog` seconds.
        """
        news = self._news(position) if backlog == self._backlog else None
        self._backlog = None  # If the game's wording raises, the page is not to be trusted.
        for event in self._start_again(position, backlog) if news is None else news:
            self._page.add(tell(event, names_at(self._read)), event.to)
            self._read += 1
        self._backlog, self._open_events = backlog, position.table.events
        self._turns = len(position.past)
        self._last_turn = position.past[-1] if position.past else None
        return self._page.lines()

    def _news(self, position: AnyPosition) -> list[Event] | None:
        """None unless the position goes on from the very turn that was last read."""
        known, turns = self._open_events, self._turns
        if not 0 < turns <= len(position.past) or position.past[turns - 1] is not self._last_turn:
            return None
        events = position.events_from(turns)
        return events[len(known) :] if events[: len(known)] == known else None

    def _start_again(self, position: AnyPosition, backlog: float) -> list[Event]:
        """Gives the latest events, with enough public ones to fill the page."""
        events = position.events_from(0)
        public = [place for place, event in enumerate(events) if event.to is None]
        first = public[-LOG_LINES] if len(public) > LOG_LINES else 0
        self._page, self._read = _Page(events[:first], backlog), first
        return events[first:]
