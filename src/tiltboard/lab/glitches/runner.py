"""Playing rules that may be broken: they may raise, hang or never finish a turn."""

import signal
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from threading import current_thread, main_thread
from typing import Any, NamedTuple, NoReturn, TypeAlias

from tiltboard.authoring.game import AnyGame
from tiltboard.kernel import Chance, Setup, Stage
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import AnyPosition, Decide, Position, opening_checkpoint
from tiltboard.kernel.questions import Answer
from tiltboard.kernel.table import AnyTable, Checkpoint, Pause
from tiltboard.lab.glitches.budget import Budget

LONGEST_TURN = 5_000
"""In answers. The kernel does not count those of a turn's later stages."""

Style: TypeAlias = Decide[Any, Any]
"""A way to answer for the whole table. It raises `Pause` to stop."""
Now: TypeAlias = Callable[[], AnyPosition]


class Endless(Exception):
    """A turn has asked too many questions."""


class Hung(Exception):
    """The rules run on and ask nothing."""


class NoChoice(Exception):
    """A seat must answer, and has nothing to choose from."""


class Attempt(NamedTuple):
    position: AnyPosition
    """Where play stopped, or after an error, where it began."""
    answers: list[Answer]
    error: Exception | None = None


@dataclass(slots=True)
class Runner:
    game: AnyGame
    setup: Setup[Any, Any]
    seed: int
    budget: Budget
    effort: int = 0
    """The questions asked so far. Budgets count these and not seconds, so that a seed repeats."""

    @property
    def rounds(self) -> int:
        """In a match that reaches its cap."""
        return -(-self.setup.rules.cap(self.setup.players) // self.setup.players)

    def rules_behind(self, kinds: Collection[str]) -> list[str]:
        """The names, in quotation marks, that the game gives to the rules with these events."""
        return [f"“{rule}”" for rule, kind in self.game.rule_events.items() if kind in kinds]

    def chance(self, *label: object) -> Chance:
        return Chance(key_from(self.seed, "glitches", *label))

    def opening(self, key: bytes) -> AnyPosition:
        return Position.at(self.setup, opening_checkpoint(self.setup, key))

    def reach(self, key: bytes, answers: Iterable[Answer]) -> Attempt:
        """A match from its opening, as far as these answers go."""
        return self.replay(self.opening(key), answers)

    def what_if(
        self, start: Checkpoint[Any], rounds: int, alone: int | None = None, dice: object = None
    ) -> AnyPosition:
        """A match from here with a cap of its own, which makes no record.

        With `alone`, only that seat takes turns. Each value of `dice` gives other luck.
        """
        rules, cap = self.setup.rules, start.turns + rounds * self.setup.players

        def turn(table: AnyTable, seat: int) -> Stage | None:
            if alone in (None, seat):
                return rules.turn(table, seat)
            if alone in table.order:  # Each turn copies the state, so one stands for all the rest.
                others = table.others(seat)
                for other in others[: others.index(alone)]:
                    table.turns, table.active = table.turns + 1, other
            return None

        if dice is not None:
            start = replace(start, chance=self.chance("dice", dice))
        setup = replace(self.setup, rules=replace(rules, turn=turn, cap=lambda _players: cap))
        return Position.at(setup, start)

    def play(self, position: AnyPosition, style: Style) -> Attempt:
        answers: list[Answer] = []
        turn, asked_before = -1, 0

        def decide(table: AnyTable, now: Now) -> Answer:
            nonlocal turn, asked_before
            if table.turns != turn:
                turn, asked_before = table.turns, len(answers)
            elif len(answers) - asked_before >= LONGEST_TURN:
                raise Endless
            self.effort += 1
            try:
                answers.append(style(table, now))
            except Pause:
                raise
            except Exception:
                if any(offer.required and not offer.listed() for offer in table.offers):
                    raise NoChoice from None
                raise
            return answers[-1]

        self.effort += 1
        try:
            return Attempt(position.played_out(decide), answers)
        except Exception as error:
            return Attempt(position, answers, error)

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Breaks into rules that hang, where the system has a timer for it."""
        if sys.platform == "win32" or current_thread() is not main_thread():
            yield
            return
        effort = self.effort

        def look(_signal: int, _frame: object) -> None:
            nonlocal effort
            if effort == self.effort:
                raise Hung
            effort = self.effort

        before = signal.signal(signal.SIGVTALRM, look)
        signal.setitimer(signal.ITIMER_VIRTUAL, self.budget.hang_seconds, self.budget.hang_seconds)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, before)

    def replay(self, position: AnyPosition, answers: Iterable[Answer]) -> Attempt:
        """Gives answers that are known to fit, and stops at the next question."""
        left = iter(answers)
        return self.play(position, lambda _table, _now: next(left, None) or stop())


def stop(*_asked: object) -> NoReturn:
    """The style that gives no answer."""
    raise Pause
