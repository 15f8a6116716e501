"""One worker's share of the search: playing matches, and looking into each for leads."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from tiltboard.bots import at_random
from tiltboard.games.registry import find_game
from tiltboard.kernel import Chance
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.questions import Answer
from tiltboard.lab.glitches import (
    dead_ends,
    debt_traps,
    endless_turns,
    errors,
    farms,
    styles,
    unused,
)
from tiltboard.lab.glitches.budget import Budget
from tiltboard.lab.glitches.holdings import name_of
from tiltboard.lab.glitches.results import Sample, SearchResults
from tiltboard.lab.glitches.runner import Attempt, Runner, Style
from tiltboard.lab.glitches.turns import WholeTurn, drew_on_chance, whole_turns
from tiltboard.lab.simulate import Trial

MOST_MATCHES = 60
LOOKS = 2
"""At each sort of turn in a share, for a farm and for a loop."""


Task: TypeAlias = Callable[["Probe"], None]


def runner_for(trial: Trial, budget: Budget) -> Runner:
    return Runner(find_game(trial.game), trial.setup, trial.seed, budget)


def probe(
    trial: Trial, budget: Budget, tasks: Sequence[Task], first: int, shares: range
) -> SearchResults:
    results = SearchResults()
    for share in shares:
        worker = Probe(runner_for(trial, budget), first + share, SearchResults())
        with worker.runner.watched():
            for task in tasks:
                task(worker)
        results.add(worker.results)
    return results


@dataclass(slots=True)
class Probe:
    runner: Runner
    share: int
    results: SearchResults
    tried: Counter[str] = field(default_factory=Counter)
    looks: Counter[tuple[object, ...]] = field(default_factory=Counter)
    spent: set[str] = field(default_factory=set)
    """The numbers that have been seen to fall."""

    def play_steadily(self) -> None:
        runner, results = self.runner, self.results
        matches = runner.budget.steady_matches
        for number in range(self.share * matches, (self.share + 1) * matches):
            key, chance = key_from(runner.seed, number), runner.chance("steady", number)
            match = self._play(key, styles.everyone(runner, styles.steady(runner), chance))
            if results.hung:
                return
            if result := match.position.result:
                results.note_steady(Sample(key, match.answers), result.ending == "capped")

    def play_wildly(self) -> None:
        """Every seat tries everything, which turns up loops, farms and rare cards."""
        runner = self.runner
        for number, key, chance in self._matches("wild"):
            policy = styles.curious(self.tried) if number % 2 else at_random
            match = self._play(key, styles.everyone(runner, policy, chance))
            turns = whole_turns(match.position)
            self._look_for_loops(key, match, turns)
            self._look_for_debts(key, match, turns)
            self._look_for_dead_end(key, match, turns, chance.below(runner.setup.players))

    def play_badly(self) -> None:
        """One seat tries to win and blunders, among rivals who are in no hurry."""
        runner = self.runner
        for number, key, chance in self._matches("bad"):
            policy = (
                styles.hasty(runner),
                styles.careless(runner, 0.6),
                styles.hasty(runner),
                styles.reformed(runner, 1 + chance.below(runner.rounds // 4 + 1)),
            )[number % 4]
            seat = chance.below(runner.setup.players)
            match = self._play(key, styles.against_random(runner, seat, policy, chance))
            self._look_for_dead_end(key, match, whole_turns(match.position), seat)

    def play_stubbornly(self) -> None:
        """Every seat keeps to its bad habits, which is how debts grow."""
        for number, key, chance in self._matches("stubborn"):
            style = styles.seated(self.runner, lambda _seat: styles.stubborn(), chance)
            match = self._play(key, style)
            turns = whole_turns(match.position)
            self._look_for_debts(key, match, turns)
            self._look_for_dead_end(key, match, turns, number % self.runner.setup.players)

    def _matches(self, label: str) -> Iterator[tuple[int, bytes, Chance]]:
        runner, limit = self.runner, self.runner.effort + self.runner.budget.answers_per_task
        for number in range(self.share * MOST_MATCHES, (self.share + 1) * MOST_MATCHES):
            if runner.effort > limit or self.results.hung:
                return
            yield number, key_from(runner.seed, label, number), runner.chance(label, number)

    def _look_for_debts(self, key: bytes, match: Attempt, turns: list[WholeTurn]) -> None:
        for seat, path in dict.fromkeys(debt_traps.suspects(self.runner, turns)):
            self.results.debts += 1
            if not self.results.of_kind(debt_traps.KIND):
                self.results.note(debt_traps.lead(self.runner, key, match, seat, path))

    def _look_for_dead_end(
        self, key: bytes, match: Attempt, turns: list[WholeTurn], seat: int
    ) -> None:
        """A seat that is stuck stays stuck, so only its last turn need be looked at."""
        results, result = self.results, match.position.result
        last = next((turn for turn in reversed(turns) if turn.seat == seat), None)
        if not last or not result or seat in result.winners or results.is_sure_of(dead_ends.KIND):
            return
        if dead_ends.is_adrift(self.runner, last):
            results.adrift += 1
            # The long search is for the first few. It costs too much to repeat.
            only_exhausted = bool(results.of_kind(dead_ends.KIND)) or results.adrift > LOOKS
            results.note(dead_ends.lead(self.runner, key, match, last, only_exhausted))

    def _play(self, key: bytes, style: Style) -> Attempt:
        choices: set[str] = set()
        match = self.runner.play(self.runner.opening(key), unused.noting(style, choices))
        if endless_turns.ran_on(match):
            self.results.note(endless_turns.forced_lead(key, match))
        elif match.error:
            self.results.note(errors.lead(key, match, match.error))
        else:
            self.results.seen.count(match.position, choices)
        return match

    def _look_for_loops(self, key: bytes, match: Attempt, turns: list[WholeTurn]) -> None:
        runner = self.runner
        changes = [list(farms.changes(runner, turn)) for turn in turns]
        self.spent.update(name_of(path) for one in changes for path, by in one if by < 0)
        for turn, changed in zip(turns, changes, strict=True):
            asked = [answer.question for answer in turn.answers]
            before = match.answers[: turn.answers_before]
            for index, question in enumerate(asked):
                if self._is_new("loop", question, question in asked[index + 1 :]):
                    self._look_within(key, before + turn.answers[:index])
            if not asked or drew_on_chance(turn.start, turn.end):
                continue
            for path in (path for path, by in changed if by > 0):
                known = (farms.KIND, name_of(path)) in self.results.leads
                fields = path[2::2]  # Without the seat, or which of its pieces.
                if known or not self._is_new(fields, asked[-1]):
                    continue
                if loop := farms.find_loop(runner, turn, path):
                    self._note_farms(key, before, loop)

    def _look_within(self, key: bytes, before: list[Answer]) -> None:
        root = self.runner.reach(key, before).position
        if found := endless_turns.find_loop(self.runner, root):
            way, loop = found
            self.results.note(endless_turns.loop_lead(key, before + way, loop))
            self._note_farms(key, before + way, loop)

    def _note_farms(self, key: bytes, before: list[Answer], loop: list[Answer]) -> None:
        at = self.runner.reach(key, before)
        for lead in farms.leads(self.runner, key, at, loop, self.spent):
            self.results.note(lead)

    def _is_new(self, *sort: object) -> bool:
        self.looks[sort] += 1
        return self.looks[sort] <= LOOKS
