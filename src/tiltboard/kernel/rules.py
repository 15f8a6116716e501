"""What a game tells the kernel, and what one match is set up with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from tiltboard.kernel.errors import TiltboardError, quoted, unknown
from tiltboard.kernel.events import EventTypes
from tiltboard.kernel.questions import TableArgument

S = TypeVar("S")
P = TypeVar("P")

Stage: TypeAlias = Callable[[TableArgument], "Stage | None"]
"""Play from one checkpoint to the next. It returns the stage to follow, or None for a new turn."""


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    label: str
    values: Mapping[str, str]
    """Each value with a few words for people. The first is the default."""
    in_class: str = ""
    """A class's default, if it is another."""
    house_rule: str = ""
    """For a rule that the rulebook does not have: what it changes, in a sentence."""
    silences: tuple[str, ...] = ()
    """The kinds of event that cannot happen while that rule is on."""

    @property
    def default(self) -> str:
        return next(iter(self.values))


def house_rule(name: str, label: str, changes: str, silences: tuple[str, ...] = ()) -> Option:
    return Option(
        name, label, {"false": "Off", "true": "On"}, house_rule=changes, silences=silences
    )


COMMON_OPTIONS = (
    Option("length", "Length", {"full": "Full game", "short": "Short game"}),
    Option("rules", "Rules", {"repaired": "Repaired", "as-written": "As written"}),
)


@dataclass(frozen=True, slots=True)
class Pack(Generic[P]):
    """Cards and a board: the JSON that a record keeps, and the game's own reading of it."""

    data: Any
    contents: P


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S, P]):
    game: str
    revision: int
    """Rises with every change to the outcome of the same answers."""
    players: range
    state: type[S]
    lay_out: Callable[["Setup[S, P]"], S]
    """The state before any chance or choice."""
    opening: Stage
    turn: Callable[[TableArgument, int], Stage | None]
    cap: Callable[[int], int]
    """The most turns for this many players."""
    score: Callable[["Setup[S, P]", S, int], Sequence[int]]
    """A seat's place in the standings, higher first."""
    laws: Callable[["Setup[S, P]", S], Mapping[str, bool]]
    """What must hold whenever play pauses, by name."""
    events: EventTypes = field(default_factory=EventTypes)
    own_options: tuple[Option, ...] = ()
    stages: Mapping[str, Stage] | tuple[Stage, ...] = ()
    """The parts of a long turn that begin with a checkpoint of their own, by the names that
    records store. In a tuple, each is stored by the name of its function."""
    back_of: Callable[[P, str], str] = lambda _pack, _card: ""
    """What everyone can tell about a face-down card. A re-deal only swaps cards that match."""
    any_time: tuple[str, ...] = ()
    """How the names begin of choices that may be played at any time."""

    @cached_property
    def stages_by_name(self) -> dict[str, Stage]:
        if isinstance(self.stages, Mapping):
            return dict(self.stages)
        return {stage.__name__: stage for stage in self.stages}

    def name_of(self, stage: Stage) -> str:
        for name, listed in self.stages_by_name.items():
            if listed == stage:
                return name
        raise LookupError(f"The rules returned {stage} as a stage. Add it to `Rules.stages`.")

    @property
    def options(self) -> tuple[Option, ...]:
        return (*self.own_options, *COMMON_OPTIONS)

    @property
    def house_rules(self) -> tuple[Option, ...]:
        return tuple(option for option in self.own_options if option.house_rule)

    @property
    def player_counts(self) -> str:
        fewest, most = self.players[0], self.players[-1]
        return str(most) if fewest == most else f"{fewest} to {most}"


@dataclass(frozen=True, slots=True)
class Setup(Generic[S, P]):
    rules: Rules[S, P]
    players: int
    options: Mapping[str, str]
    pack: Pack[P]

    @property
    def repaired(self) -> bool:
        return self.options["rules"] == "repaired"

    @property
    def short(self) -> bool:
        return self.options["length"] == "short"

    def has(self, switch: str) -> bool:
        return self.options[switch] == "true"

    def broken_laws(self, state: S) -> list[str]:
        return [law for law, holds in self.rules.laws(self, state).items() if not holds]


def checked_setup(
    rules: Rules[S, P], players: object, options: object, pack: Pack[P]
) -> Setup[S, P]:
    if type(players) is not int or players not in rules.players:
        raise TiltboardError(
            f"{rules.game} is for {rules.player_counts} players, not {quoted(players)}."
        )
    if not isinstance(options, Mapping):
        raise TiltboardError(f"Options are a mapping of names to values, not {quoted(options)}.")
    offered = {option.name: option for option in rules.options}
    options = {
        name: str(value).lower() if isinstance(value, bool) else value
        for name, value in options.items()
    }
    for name, value in options.items():
        if name not in offered:
            raise unknown(f"{rules.game} option", name, offered)
        if not isinstance(value, str) or value not in offered[name].values:
            raise unknown(f"value for {name}:", value, offered[name].values)
    chosen = {name: options.get(name, option.default) for name, option in offered.items()}
    return Setup(rules, players, chosen, pack)
