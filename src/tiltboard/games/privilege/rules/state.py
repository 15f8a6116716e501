"""Where a match of Privilege stands. It has no secrets."""

from dataclasses import dataclass
from typing import TypeAlias

from tiltboard import kernel
from tiltboard.games.privilege.schema.models import Contents
from tiltboard.games.privilege.schema.squares import is_home

Character: TypeAlias = tuple[str, ...]
"""One value of each trait."""


@dataclass(slots=True)
class Piece:
    at: int
    came_from: int | None = None
    paid_by: tuple[int, ...] = ()
    """The money squares that it has emptied."""


@dataclass(slots=True)
class Player:
    pieces: list[Piece]
    character: Character = ()
    bank: int = 0


@dataclass(slots=True)
class State:
    players: list[Player]
    squares: tuple[str, ...] = ()
    """What each square is marked with. Empty until both characters are known."""
    first_characters: tuple[Character, ...] = ()
    money_issued: int = 0
    money_spent: int = 0

    def home(self, seat: int) -> int:
        return sum(is_home(seat, piece.at) for piece in self.players[seat].pieces)

    def pieces_on(self, square: int, seat: int) -> list[int]:
        found = []
        for index, piece in enumerate(self.players[seat].pieces):
            if piece.at == square:
                found.append(index)
        return found


Table: TypeAlias = kernel.Table[State, Contents]
Sight: TypeAlias = kernel.Sight[State, Contents]
Setup: TypeAlias = kernel.Setup[State, Contents]
