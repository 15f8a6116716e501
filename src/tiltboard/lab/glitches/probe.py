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
from tiltboard.lab.glitches.holdings import name_of
from tiltboard.lab.glitches.results import Haul, Sample
from tiltboard.lab.glitches.runner import Bench, Played, Style
from tiltboard.lab.glitches.turns import WholeTurn, drew_on_chance, whole_turns
from tiltboard.lab.simulate import Trial

STEADY_MATCHES = 25
MOST_MATCHES = 60
EFFORT = 10_000
"""The answers after which a task starts no further match."""
LOOKS = 2
"""At each sort of turn in a share, for a farm and for a loop."""


Task: TypeAlias = Callable[["Prober"], None]


def bench_for(trial: Trial) -> Bench:
    return Bench(find_game(trial.game), trial.setup, trial.seed)


def probe(trial: Trial, tasks: Sequence[Task], first: int, shares: range) -> Haul:
    haul = Haul()
    for share in shares:
        prober = Prober(bench_for(trial), first + share, Haul())
        with prober.bench.watched():
            for task in tasks:
                task(prober)
        haul.add(prober.haul)
    return haul


@dataclass(slots=True)
class Prober:
    bench: Bench
    share: int
    haul: Haul
    tried: Counter[str] = field(default_factory=Counter)
    looks: Counter[tuple[object, ...]] = field(default_factory=Counter)
    spent: set[str] = field(default_factory=set)
    """The numbers that have been seen to fall."""

    def play_steadily(self) -> None:
        bench, haul = self.bench, self.haul
        for number in range(self.share * STEADY_MATCHES, (self.share + 1) * STEADY_MATCHES):
            key, chance = key_from(bench.seed, number), bench.chance("steady", number)
            match = self._play(key, styles.everyone(bench, styles.steady(bench), chance))
            if haul.hung:
                return
            if result := match.position.result:
                haul.note_steady(Sample(key, match.answers), result.ending == "capped")

    def play_wildly(self) -> None:
        """Every seat tries everything, which turns up loops, farms and rare cards."""
        bench = self.bench
        for number, key, chance in self._matches("wild"):
            policy = styles.curious(self.tried) if number % 2 else at_random
            match = self._play(key, styles.everyone(bench, policy, chance))
            turns = whole_turns(match.position)
            self._look_for_loops(key, match, turns)
            self._look_for_debts(key, match, turns)
            self._look_for_dead_end(key, match, turns, chance.below(bench.setup.players))

    def play_badly(self) -> None:
        """One seat tries to win and blunders, among rivals who are in no hurry."""
        bench = self.bench
        for number, key, chance in self._matches("bad"):
            policy = (
                styles.hasty(bench),
                styles.careless(bench, 0.6),
                styles.hasty(bench),
                styles.reformed(bench, 1 + chance.below(bench.rounds // 4 + 1)),
            )[number % 4]
            seat = chance.below(bench.setup.players)
            match = self._play(key, styles.against_random(bench, seat, policy, chance))
            self._look_for_dead_end(key, match, whole_turns(match.position), seat)

    def play_stubbornly(self) -> None:
        """Every seat keeps to its bad habits, which is how debts grow."""
        for number, key, chance in self._matches("stubborn"):
            style = styles.seated(self.bench, lambda _seat: styles.stubborn(), chance)
            match = self._play(key, style)
            turns = whole_turns(match.position)
            self._look_for_debts(key, match, turns)
            self._look_for_dead_end(key, match, turns, number % self.bench.setup.players)

    def _matches(self, label: str) -> Iterator[tuple[int, bytes, Chance]]:
        bench, limit = self.bench, self.bench.effort + EFFORT
        for number in range(self.share * MOST_MATCHES, (self.share + 1) * MOST_MATCHES):
            if bench.effort > limit or self.haul.hung:
                return
            yield number, key_from(bench.seed, label, number), bench.chance(label, number)

    def _look_for_debts(self, key: bytes, match: Played, turns: list[WholeTurn]) -> None:
        for seat, path in dict.fromkeys(debt_traps.suspects(self.bench, turns)):
            self.haul.debts += 1
            if not self.haul.of_kind(debt_traps.KIND):
                self.haul.note(debt_traps.lead(self.bench, key, match, seat, path))

    def _look_for_dead_end(
        self, key: bytes, match: Played, turns: list[WholeTurn], seat: int
    ) -> None:
        """A seat that is stuck stays stuck, so only its last turn need be looked at."""
        haul, result = self.haul, match.position.result
        last = next((turn for turn in reversed(turns) if turn.seat == seat), None)
        if not last or not result or seat in result.winners or haul.is_sure_of(dead_ends.KIND):
            return
        if dead_ends.is_adrift(self.bench, last):
            haul.adrift += 1
            # The long search is for the first few. It costs too much to repeat.
            only_exhausted = bool(haul.of_kind(dead_ends.KIND)) or haul.adrift > LOOKS
            haul.note(dead_ends.lead(self.bench, key, match, last, only_exhausted))

    def _play(self, key: bytes, style: Style) -> Played:
        choices: set[str] = set()
        match = self.bench.play(self.bench.opening(key), unused.noting(style, choices))
        if endless_turns.ran_on(match):
            self.haul.note(endless_turns.forced_lead(key, match))
        elif match.error:
            self.haul.note(errors.lead(key, match, match.error))
        else:
            self.haul.seen.count(match.position, choices)
        return match

    def _look_for_loops(self, key: bytes, match: Played, turns: list[WholeTurn]) -> None:
        bench = self.bench
        changes = [list(farms.changes(bench, turn)) for turn in turns]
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
                known = (farms.KIND, name_of(path)) in self.haul.leads
                fields = path[2::2]  # Without the seat, or which of its pieces.
                if known or not self._is_new(fields, asked[-1]):
                    continue
                if loop := farms.find_loop(bench, turn, path):
                    self._note_farms(key, before, loop)

    def _look_within(self, key: bytes, before: list[Answer]) -> None:
        root = self.bench.reach(key, before).position
        if found := endless_turns.find_loop(self.bench, root):
            way, loop = found
            self.haul.note(endless_turns.loop_lead(key, before + way, loop))
            self._note_farms(key, before + way, loop)

    def _note_farms(self, key: bytes, before: list[Answer], loop: list[Answer]) -> None:
        at = self.bench.reach(key, before)
        for lead in farms.leads(self.bench, key, at, loop, self.spent):
            self.haul.note(lead)

    def _is_new(self, *sort: object) -> bool:
        self.looks[sort] += 1
        return self.looks[sort] <= LOOKS
