"""A position: a checkpoint and the answers given since. It is immutable, so copies are free."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeAlias

from tiltboard.kernel.answering import checked_answer
from tiltboard.kernel.asking import USUAL_SKILL, Answer, By, Redeal, Step
from tiltboard.kernel.chance import Chance
from tiltboard.kernel.errors import IllegalMove
from tiltboard.kernel.events import Event, Seats, heard_by
from tiltboard.kernel.rules import P, S, Setup
from tiltboard.kernel.table import Checkpoint, Mismatch, Over, Pause, Table

Ending: TypeAlias = Literal["won", "capped", "stopped"]


@dataclass(frozen=True, slots=True)
class Result:
    winners: Seats
    standings: Seats
    turns: int
    ending: Ending


@dataclass(frozen=True, slots=True)
class Turn(Generic[S]):
    """All that lies between two checkpoints."""

    start: Checkpoint[S]
    steps: tuple[Step, ...]
    events: tuple[Event, ...]

    @classmethod
    def at(cls, table: Table[S, Any]) -> "Turn[S]":
        return cls(table.start, tuple(table.steps), tuple(table.events))


Decide: TypeAlias = Callable[[Table[S, P], Callable[[], "Position[S, P]"]], Answer]
"""Answers the table's offers on the spot. It may call for the position, which costs a re-run."""


@dataclass(frozen=True, slots=True)
class Position(Generic[S, P]):
    past: tuple[Turn[S], ...]
    table: Table[S, P]
    """Paused at the open question, or at rest once the match is over."""
    result: Result | None = None
    remembered: tuple[Event, ...] | None = None
    """In an imagined match, the events before `past` that its seat had heard."""

    @classmethod
    def new(cls, setup: Setup[S, P], key: bytes) -> "Position[S, P]":
        return cls((), Table(setup, opening_checkpoint(setup, key))).run(())

    @property
    def setup(self) -> Setup[S, P]:
        return self.table.setup

    @property
    def turns(self) -> tuple[Turn[S], ...]:
        """The past and the open turn. A finished match ends with an empty one."""
        return (*self.past, Turn.at(self.table))

    @property
    def waiting(self) -> Seats:
        return tuple(sorted(offer.seat for offer in self.table.offers if offer.required))

    def choices(self, seat: int | None) -> tuple[str, ...]:
        offer = self.table.offer_to(seat)
        return tuple(offer.listed()) if offer else ()

    def events(self, seat: int | None) -> list[Event]:
        played = [event for turn in self.past for event in turn.events]
        return heard_by(seat, [*(self.remembered or ()), *played, *self.table.events])

    def after(
        self, seat: int, choice: str, by: By = "player", skill: float = USUAL_SKILL
    ) -> "Position[S, P]":
        if self.result is not None:
            raise IllegalMove("The match is over. Start a new one to play on.")
        answer = checked_answer(self.table, seat, choice, by, skill)
        return self if answer is None else self.run((*self.table.steps, answer))

    def played_out(self, decide: Decide[S, P]) -> "Position[S, P]":
        return self if self.result else self.run(self.table.steps, decide)

    def stopped(self) -> "Position[S, P]":
        return self if self.result else self._ended(self.past, self.table, (), "stopped")

    def imagined(self, seat: int | None, key: bytes) -> "Position[S, P]":
        heard = self.events(seat)
        earlier = tuple(heard[: len(heard) - len(heard_by(seat, self.table.events))])
        fresh = replace(self, past=(), remembered=earlier)
        if self.result is None:
            return fresh.run((*self.table.steps, Redeal(seat, key)))
        table = Table(self.setup, self.table.start)
        table.redeal(Redeal(seat, key))
        return replace(fresh, table=Table(self.setup, table.checkpoint()))

    def run(self, steps: Sequence[Step], decide: Decide[S, P] | None = None) -> "Position[S, P]":
        """Runs the open turn again with these steps, and on until a question has no answer."""
        past, start = list(self.past), self.table.start

        def now() -> "Position[S, P]":
            return Position(tuple(past), table, None, self.remembered).run(table.steps)

        answer_now = None if decide is None else lambda table: decide(table, now)
        while True:
            table: Table[S, P] = Table(self.setup, start, steps, answer_now)
            over = None
            try:
                table.run()
            except Pause:
                return Position(tuple(past), table, None, self.remembered)
            except Over as ending:
                over = ending
            if table.has_steps_left:
                raise Mismatch
            if over is not None:
                return self._ended(past, table, over.winners, "won" if over.winners else "capped")
            past.append(Turn.at(table))
            start, steps = table.checkpoint(), ()

    def _ended(
        self, past: Sequence[Turn[S]], table: Table[S, P], winners: Seats, ending: Ending
    ) -> "Position[S, P]":
        at_rest, result = Table(self.setup, table.checkpoint()), result_of(table, winners, ending)
        return Position((*past, Turn.at(table)), at_rest, result, self.remembered)


AnyPosition = Position[Any, Any]


def opening_checkpoint(setup: Setup[S, P], key: bytes) -> Checkpoint[S]:
    return Checkpoint(setup.rules.lay_out(setup), Chance(key), tuple(range(setup.players)))


def result_of(table: Table[S, P], winners: Seats, ending: Ending) -> Result:
    setup = table.setup
    standings = sorted(
        range(setup.players),
        key=lambda seat: (seat in winners, *setup.rules.score(setup, table.state, seat)),
        reverse=True,
    )
    return Result(winners, tuple(standings), table.turns, ending)
