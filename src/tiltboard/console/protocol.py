"""The lines that pass between the server and the board, and what they mean. No I/O and no clock.

docs/play/console.md describes them, and sketch/sketch.ino is the other end.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tiltboard.scene.console import COLUMNS, Count, Crack, Program, Show

VERSION = 1
BAUD = 115_200
LARGEST = 0xFFFF
MOST_TUMBLERS = 8
LONGEST_REPLY = 64

# The common character ROM has a yen sign and an arrow in place of these two.
SHOWABLE = frozenset(map(chr, range(32, 127))) - {"\\", "~"}
REPLY = re.compile(rb"([A-Z]+)((?: \d{1,5})+)\r?")


@dataclass(slots=True, kw_only=True)
class Heartbeat:
    """In seconds. A change takes effect at once."""

    every: float = 0.2
    silence: float = 2.5
    """Without an answer, before a board is lost: more than a beat and a bootloader."""
    patience: float = 4.0
    """After that, before the port is opened afresh, which reboots a board that hangs."""


@dataclass(frozen=True, slots=True)
class Connected:
    """A board of the right version has begun to answer."""


@dataclass(frozen=True, slots=True)
class Disconnected:
    """The board that was connected no longer answers."""


@dataclass(frozen=True, slots=True)
class Reset:
    """Someone pressed the board's reset button."""


@dataclass(frozen=True, slots=True)
class Pressed:
    """Someone pressed the red button during a `Show`."""


@dataclass(frozen=True, slots=True)
class ScoreSoFar:
    score: int


@dataclass(frozen=True, slots=True)
class Scored:
    score: int


Event: TypeAlias = Connected | Disconnected | Reset | Pressed | ScoreSoFar | Scored


class Heard(NamedTuple):
    event: Event
    number: int | None = None
    """The program that it is about, if it is about one."""


class Order(NamedTuple):
    """A program under its number, ready to send."""

    number: int
    line: bytes


def after(number: int) -> int:
    """The next number for a program or a ping. 0 is kept for none."""
    return number % LARGEST + 1


def fit(text: str) -> str:
    """A row of the display: exactly its width, in characters that it has."""
    letters = unicodedata.normalize("NFKD", text)
    bare = (letter for letter in letters if unicodedata.category(letter) != "Mn")
    shown = "".join(letter if letter in SHOWABLE else "?" for letter in bare)
    return shown[:COLUMNS].ljust(COLUMNS)


def encode(number: int, program: Program) -> Order:
    match program:
        case Show():
            word, rest = "SHOW", f"|{fit(program.bottom)}|"
        case Count():
            word, rest = "COUNT", _numbers(program.milliseconds, program.most)
        case Crack(tumblers=tumblers):
            if not 1 <= len(tumblers) <= MOST_TUMBLERS or not all(one.step for one in tumblers):
                raise ValueError(
                    f"The board takes 1 to {MOST_TUMBLERS} tumblers, each with a step."
                )
            word, rest = "CRACK", " ".join(_numbers(*tumbler) for tumbler in tumblers)
    return Order(number, f"{word} {number} |{fit(program.top)}| {rest}\n".encode("ascii"))


def _numbers(*values: int) -> str:
    if not all(0 <= value <= LARGEST for value in values):
        raise ValueError(f"The board takes numbers from 0 to {LARGEST}, not {values}.")
    return " ".join(f"{value:d}" for value in values)


class Exchange:
    """The server's side of the talk, from one opening of the port. Times are in seconds."""

    def __init__(self, now: float, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        self.connected = False
        self.version: int | None = None
        """What the board last said that it speaks."""
        self._met = False
        self._answered_at = now
        self._pinged_at = now
        self._beat = 0
        self._unanswered: set[int] = set()
        self._sent: Order | None = None
        self._pinged_since_sent: set[int] = set()
        self._partial = b""

    def hopeless(self, now: float) -> bool:
        return now - self._answered_at > self._heartbeat.silence + self._heartbeat.patience

    def say(self, order: Order | None, now: float) -> bytes:
        """What to write now, given the current program."""
        lines = b""
        if self.connected and order and order != self._sent:
            self._sent = order
            self._pinged_since_sent.clear()
            lines += order.line
        if now - self._pinged_at >= self._heartbeat.every:
            self._pinged_at = now
            self._beat = after(self._beat)
            self._unanswered.add(self._beat)
            self._pinged_since_sent.add(self._beat)
            lines += f"PING {VERSION} {self._beat}\n".encode("ascii")
        return lines

    def hear(self, data: bytes, now: float) -> list[Heard]:
        """What has happened, given the bytes just read, which may be none."""
        *lines, partial = (self._partial + data).split(b"\n")
        self._partial = partial[: LONGEST_REPLY + 1]
        heard = [one for line in lines for one in self._read(line, now)]
        return heard + (self.lose() if now - self._answered_at > self._heartbeat.silence else [])

    def lose(self) -> list[Heard]:
        was_connected, self.connected = self.connected, False
        return [Heard(Disconnected())] if was_connected else []

    def _read(self, line: bytes, now: float) -> list[Heard]:
        reply = REPLY.fullmatch(line) if len(line) <= LONGEST_REPLY else None
        if not reply:
            return []
        match [reply[1], *map(int, reply[2].split())]:
            case [b"BOOT" | b"PONG", int(version), *_] if version != VERSION:
                self.version, self._answered_at, self._met = version, now, False
                return self.lose()
            case [b"BOOT", _]:
                return self._booted(now)
            # An answer to no ping of ours was waiting in a buffer from before the port opened.
            case [b"PONG", _, int(beat), int(running)] if beat in self._unanswered:
                return self._answered(beat, running, now)
            case [b"PRESS", int(number)] if self.connected:
                return [Heard(Pressed(), number)]
            case [b"PROGRESS", int(number), int(score)] if self.connected:
                return [Heard(ScoreSoFar(score), number)]
            case [b"SCORE", int(number), int(score)] if self.connected:
                return [Heard(Scored(score), number)]
        return []

    def _booted(self, now: float) -> list[Heard]:
        if not self._met:  # Opening the port did this.
            return []
        self._answered_at = now
        # A reset button that is held down outlasts the heartbeat, and is a reset all the same.
        return [*self._connect(), Heard(Reset())]

    def _answered(self, beat: int, running: int, now: float) -> list[Heard]:
        self._unanswered.remove(beat)
        self.version, self._answered_at, self._met = VERSION, now, True
        if not self.connected:
            return self._connect()
        if self._sent and running != self._sent.number and beat in self._pinged_since_sent:
            self._sent = None  # Noise spoilt the line, or the board gave up on a stalled server.
        return []

    def _connect(self) -> list[Heard]:
        self._sent = None
        was_connected, self.connected = self.connected, True
        return [] if was_connected else [Heard(Connected())]
