"""Where each life stands. Every card is drawn face up, so this game has no secrets."""

from dataclasses import dataclass, field
from typing import TypeAlias

from tiltboard import kernel
from tiltboard.games.life_as_a_black_man.schema.board import LOGO, City
from tiltboard.games.life_as_a_black_man.schema.contents import Contents


@dataclass(slots=True)
class Wife:
    education: int
    career: str | None = None


@dataclass(slots=True)
class Summons:
    court: str
    charge: str
    """The card that brought it."""
    been_to_church: bool = False
    lawyer: str | None = None


@dataclass(slots=True)
class Player:
    at: str = LOGO
    type: str = ""
    start: str = ""
    money: int = 0
    education: int = 0
    career: str | None = None
    wife: Wife | None = None
    children: int = 0
    car: str | None = None
    still_rolls: int = 0
    debt_rolls: int | None = None
    """The rolls made since the Debt Card came, or None without one."""
    misses: int = 0
    offenses: int = 0
    summons: Summons | None = None
    sentence: int = 0
    """The rolls still to serve."""
    return_to: str | None = None
    """While in Church, the space to go back to."""
    held: list[str] = field(default_factory=list)

    @property
    def in_prison(self) -> bool:
        return self.at.startswith("prison")

    @property
    def in_church(self) -> bool:
        return self.return_to is not None

    @property
    def wife_career(self) -> str | None:
        return self.wife.career if self.wife else None


@dataclass(slots=True)
class State:
    players: list[Player]
    used: dict[str, list[str]]
    ledger: dict[str, int] = field(default_factory=dict)
    """All that the Government has paid out, less all it has taken, under each heading."""
    free: list[int] = field(default_factory=list)
    """The seats that have reached Freedom, in order."""


Table: TypeAlias = kernel.Table[State, Contents]
Sight: TypeAlias = kernel.Sight[State, Contents]
Setup: TypeAlias = kernel.Setup[State, Contents]


def board_of(setup: Setup) -> City:
    return setup.pack.contents.boards[setup.options["length"]]
