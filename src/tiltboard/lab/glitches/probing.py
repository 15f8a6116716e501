"""One worker's share of the search: playing matches, and looking into each for leads."""

from collections import Counter
from dataclasses import dataclass, field

from tiltboard.bots import at_random
from tiltboard.games import find_game
from tiltboard.kernel.asking import Answer
from tiltboard.kernel.chance import key_from
from tiltboard.lab.glitches import (
    dead_ends,
    debt_traps,
    endless_turns,
    errors,
    farms,
    styles,
    unused,
)
from tiltboard.lab.glitches.bench import Bench, Played, Style
from tiltboard.lab.glitches.holdings import name_of
from tiltboard.lab.glitches.leads import Lead
from tiltboard.lab.glitches.turns import WholeTurn, drew_on_chance, whole_turns
from tiltboard.lab.simulate import Trial

STEADY_MATCHES = 25
MOST_MATCHES = 120
EFFORT = 30_000
"""The answers after which a share starts no further match."""
LOOKS = 2
"""At each sort of turn in a share, for a farm and for a loop."""


@dataclass(slots=True)
class Haul:
    leads: dict[tuple[str, str], list[Lead]] = field(default_factory=dict)
    seen: unused.Sightings = field(default_factory=unused.Sightings)
    steady: int = 0
    capped: int = 0
    shortest_capped: tuple[bytes, list[Answer]] | None = None
    shortest: tuple[bytes, list[Answer]] | None = None
    """A match of steady play, to show a glitch that is an absence."""

    @property
    def hung(self) -> bool:
        return any(topic == errors.HANGS for _kind, topic in self.leads)

    def note(self, lead: Lead | None) -> None:
        if lead is not None:
            self.leads.setdefault((lead.kind, lead.topic), []).append(lead)

    def count(self, kind: str) -> int:
        return sum(len(leads) for (one, _topic), leads in self.leads.items() if one == kind)

    def add(self, other: "Haul") -> None:
        for topic, leads in other.leads.items():
            self.leads.setdefault(topic, []).extend(leads)
        self.seen.add(other.seen)
        self.steady += other.steady
        self.capped += other.capped
        self.shortest_capped = _shorter(self.shortest_capped, other.shortest_capped)
        self.shortest = _shorter(self.shortest, other.shortest)


def _shorter(*matches: tuple[bytes, list[Answer]] | None) -> tuple[bytes, list[Answer]] | None:
    return min(filter(None, matches), key=lambda match: len(match[1]), default=None)


def bench_for(trial: Trial) -> Bench:
    return Bench(find_game(trial.game), trial.seated()[0], trial.seed)


def probe(trial: Trial, adversarial: bool, first: int, shares: range) -> Haul:
    haul = Haul()
    for share in shares:
        prober = Prober(bench_for(trial), first + share, Haul())
        prober.play_steadily()
        if adversarial:
            prober.play_badly()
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
                haul.steady += 1
                haul.shortest = _shorter(haul.shortest, (key, match.answers))
                if result.ending == "capped":
                    haul.capped += 1
                    haul.shortest_capped = _shorter(haul.shortest_capped, (key, match.answers))

    def play_badly(self) -> None:
        bench, haul = self.bench, self.haul
        limit = bench.effort + EFFORT
        for number in range(self.share * MOST_MATCHES, (self.share + 1) * MOST_MATCHES):
            if bench.effort > limit or haul.hung:
                return
            key, seat = key_from(bench.seed, "probe", number), number // 8 % bench.setup.players
            match = self._play(key, self._style(number, seat))
            turns = whole_turns(match.position)
            if number % 8 < 3:
                self._look_for_loops(key, match, turns)
            if number % 8 in (2, 6) and not haul.count("debt-trap"):
                for debtor in range(bench.setup.players):
                    haul.note(debt_traps.lead(bench, key, match, turns, debtor))
            result = match.position.result
            if result and seat not in result.winners and not haul.count("cannot-win"):
                haul.note(dead_ends.lead(bench, key, match, turns, seat))

    def _style(self, number: int, seat: int) -> Style:
        bench, chance = self.bench, self.bench.chance("probe", number)
        match number % 8:
            case 0:
                return styles.everyone(bench, at_random, chance)
            case 1:
                return styles.everyone(bench, styles.curious(self.tried), chance)
            case 2 | 6:
                return styles.everyone(bench, styles.spendthrift(bench), chance)
            case 3:
                policy = styles.reformed(bench, 1 + chance.below(bench.rounds // 4 + 1))
            case 4:
                policy = styles.careless(bench, 0.3)
            case _:
                policy = styles.hasty(bench)
        return styles.against_random(bench, seat, policy, chance)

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
                name = name_of(path)
                if ("farm", name) in self.haul.leads or not self._is_new(path[2::2], asked[-1]):
                    continue
                if loop := farms.find_loop(bench, turn, path):
                    self._note_farms(key, before, loop)

    def _look_within(self, key: bytes, before: list[Answer]) -> None:
        root = self.bench.replay(self.bench.opening(key), before).position
        if found := endless_turns.find_loop(self.bench, root):
            way, loop = found
            self.haul.note(endless_turns.loop_lead(key, before + way, loop))
            self._note_farms(key, before + way, loop)

    def _note_farms(self, key: bytes, before: list[Answer], loop: list[Answer]) -> None:
        at = self.bench.replay(self.bench.opening(key), before)
        for lead in farms.leads(self.bench, key, at, loop, self.spent):
            self.haul.note(lead)

    def _is_new(self, *sort: object) -> bool:
        self.looks[sort] += 1
        return self.looks[sort] <= LOOKS
