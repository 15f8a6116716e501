"""Many matches between bots, and their figures."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar
from uuid import UUID, uuid4

from tiltboard.bots import Bot, find_bot
from tiltboard.bots.answers import play_out
from tiltboard.bots.playout import NeedsThePast, playout
from tiltboard.games.registry import find_game
from tiltboard.kernel import Chance, Setup
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.errors import TiltboardError
from tiltboard.kernel.position import AnyPosition, Position, Result
from tiltboard.lab.crashes import traced
from tiltboard.lab.intervals import quantile, wilson
from tiltboard.lab.workers import BATCH, Workers, spread

T = TypeVar("T")
Outcome: TypeAlias = tuple[Result, int]
"""With the number of decisions."""


@dataclass(frozen=True, slots=True)
class Trial:
    """What to play, in plain values that can be sent to a worker."""

    game: str
    bots: tuple[str, ...] = ("steady",)
    players: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    pack: Path | None = None
    seed: int = 0
    _run: UUID = field(default_factory=uuid4, init=False, repr=False)
    """Tells a worker that a batch belongs to a trial whose pack it has read."""

    def __hash__(self) -> int:
        return hash(self._run)

    @property
    def setup(self) -> Setup[Any, Any]:
        return _setup_of(self)

    @property
    def seats(self) -> tuple[str, ...]:
        """The name of the bot in each."""
        return self.bots if len(self.bots) > 1 else self.bots * self.setup.players

    def checked(self) -> "Trial":
        """Raises now whatever bad input would raise in a worker."""
        _setup_of(self)
        return self

    def matches(self, numbers: range) -> Iterator[AnyPosition]:
        """Finished matches. Each depends on the seed and its number alone."""
        return self._each(numbers, _whole)

    def outcomes(self, numbers: range) -> Iterator[Outcome]:
        """Of the same matches, sooner."""
        return self._each(numbers, _outcome)

    def _each(self, numbers: range, play: Callable[..., T]) -> Iterator[T]:
        game, setup = find_game(self.game), self.setup
        bots = {seat: find_bot(name, game) for seat, name in enumerate(self.seats)}
        for number in numbers:
            key, bots_key = key_from(self.seed, number), key_from(self.seed, number, "bots")
            name = f"Match {number} from seed {self.seed}"
            yield _or_traced(play, name, setup, key, bots, bots_key)


@lru_cache(maxsize=4)
def _setup_of(trial: Trial) -> Setup[Any, Any]:
    game, named = find_game(trial.game), len(trial.bots)
    players = named if trial.players is None and named > 1 else trial.players
    setup = game.setup(players, trial.options, trial.pack)
    if named not in (1, setup.players):
        raise TiltboardError(
            f"{named} bots were named for {setup.players} players. "
            "Name one for each seat, or one for all."
        )
    for name in trial.bots:
        find_bot(name, game)
    return setup


def result_between(
    name: str, setup: Setup[Any, Any], key: bytes, bots: Mapping[int, Bot], bots_key: bytes
) -> Result:
    """Of one match, which an error will call by this name."""
    return _or_traced(_outcome, name, setup, key, bots, bots_key)[0]


def _or_traced(
    play: Callable[..., T],
    name: str,
    setup: Setup[Any, Any],
    key: bytes,
    bots: Mapping[int, Bot],
    bots_key: bytes,
) -> T:
    try:
        return play(setup, key, bots, bots_key)
    except Exception as error:
        raise (traced(setup, key, bots, Chance(bots_key), name) or error) from None


def _whole(
    setup: Setup[Any, Any], key: bytes, bots: Mapping[int, Bot], bots_key: bytes
) -> AnyPosition:
    return play_out(Position.new(setup, key), bots, Chance(bots_key))


def _outcome(
    setup: Setup[Any, Any], key: bytes, bots: Mapping[int, Bot], bots_key: bytes
) -> Outcome:
    try:
        return playout(setup, key, bots, bots_key)
    except NeedsThePast:
        match = _whole(setup, key, bots, bots_key)
        assert match.result is not None
        return match.result, sum(len(turn.steps) for turn in match.past)


@dataclass(slots=True)
class SimTally:
    decisions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.endings.total()

    def count(self, result: Result, decisions: int) -> None:
        self.decisions += decisions
        self.endings[result.ending] += 1
        self.turns[result.turns] += 1
        self.wins.update(result.winners)

    def plus(self, other: "SimTally") -> "SimTally":
        return SimTally(
            self.decisions + other.decisions,
            self.endings + other.endings,
            self.turns + other.turns,
            self.wins + other.wins,
        )

    def turns_at(self, percent: int) -> int:
        """The length that this share of the matches did not exceed."""
        return int(quantile(self.turns, percent / 100).value)

    def figures(self, bots: tuple[str, ...]) -> dict[str, Any]:
        seats = []
        for seat, bot in enumerate(bots):
            wins = self.wins[seat]
            low, high = wilson(wins, self.games)
            seats.append(
                {"bot": bot, "wins": wins, "rate": wins / self.games, "low": low, "high": high}
            )
        return {
            "games": self.games,
            "decisions": self.decisions,
            "endings": {"won": self.endings["won"], "capped": self.endings["capped"]},
            "turns": {"median": self.turns_at(50), "p90": self.turns_at(90)},
            "seats": seats,
        }


def tally_of(trial: Trial, numbers: range) -> SimTally:
    tally = SimTally()
    for outcome in trial.outcomes(numbers):
        tally.count(*outcome)
    return tally


def simulate(trial: Trial, games: int, workers: Workers) -> Iterator[SimTally]:
    """The tally of each batch of matches, in order."""
    # A match of the search bot takes up to a minute, and so is a batch by itself.
    return spread(partial(tally_of, trial), games, workers, 1 if "search" in trial.bots else BATCH)
