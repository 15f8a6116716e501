"""Where a piece may go: by a step (Rules 1, 2 and 5), in giving way (4) and by a roll (6)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from tiltboard.games.privilege.rules.state import Character, Piece, Setup, State
from tiltboard.games.privilege.schema.squares import (
    AHEAD,
    FORWARD,
    MONEY,
    NAMES,
    NEIGHBOURS,
    OPEN_TO_ALL,
    SIDE,
    SQUARES,
    rows_gained,
)

Way = Literal["step", "toll", "back"]


class Move(NamedTuple):
    name: str
    origin: int
    target: int
    way: Way


def _move(origin: int, target: int, way: Way) -> Move:
    name = f"{NAMES[origin]}-{NAMES[target]}"
    return Move(f"toll:{name}" if way == "toll" else name, origin, target, way)


_STEPS = [[_move(origin, target, "step") for target in NEIGHBOURS[origin]] for origin in SQUARES]
# A square that lies ahead is no way back, or a retreat would buy a free pass through the wall.
_BACKS: list[dict[tuple[int, int | None], Move]] = [
    {
        (origin, target): _move(origin, target, "back")
        for origin in SQUARES
        for target in SQUARES
        if 0 < rows_gained(seat, origin) >= rows_gained(seat, target)
        and (target in NEIGHBOURS[origin] or origin % SIDE == target % SIDE)
    }
    for seat in (0, 1)
]


def is_open(mark: str, character: Character) -> bool:
    return mark in character or mark in OPEN_TO_ALL


def openings(squares: Sequence[str], character: Character) -> list[bool]:
    """`is_open` for every square at once."""
    marks = OPEN_TO_ALL.union(character)
    return [mark in marks for mark in squares]


def inner_squares_open(squares: Sequence[str], character: Character) -> int:
    return sum(openings(squares, character)[SIDE:-SIDE])


class Ways(dict[int, tuple[dict[str, Move], bool]]):
    """For one character: each square's free steps, and whether it is stuck there. Kept once met."""

    def __init__(self, squares: tuple[str, ...], seat: int, character: Character) -> None:
        self.open = openings(squares, character)
        self.ahead = AHEAD[seat]

    def is_stuck(self, square: int) -> bool:
        for other in self.ahead[square]:
            if self.open[other]:
                return False
        return bool(self.ahead[square])

    def __missing__(self, square: int) -> tuple[dict[str, Move], bool]:
        steps = _STEPS[square] if self.ahead[square] else ()  # A piece that is home stays there.
        free = {step.name: step for step in steps if self.open[step.target]}
        found = self[square] = free, self.is_stuck(square)
        return found


_ways = lru_cache(maxsize=64)(Ways)


def is_stuck(squares: tuple[str, ...], character: Character, seat: int, square: int) -> bool:
    return _ways(squares, seat, character).is_stuck(square)


def stuck_pieces(state: State, seat: int) -> list[Piece]:
    player = state.players[seat]
    return [one for one in player.pieces if is_stuck(state.squares, player.character, seat, one.at)]


def affords_toll(setup: Setup, money: int) -> bool:
    return money > 0 or setup.has("free_tolls")


def legal_moves(setup: Setup, state: State, seat: int, money: int) -> dict[str, Move]:
    """Every move of a player who would have this much in the bank, by name."""
    return survey(setup, state, seat, money)[0]


def survey(setup: Setup, state: State, seat: int, money: int) -> tuple[dict[str, Move], bool]:
    """The legal moves, and whether any piece is stuck."""
    player = state.players[seat]
    ways = _ways(state.squares, seat, player.character)
    moves: dict[str, Move] = {}
    any_stuck = False
    for piece in player.pieces:
        steps, stuck = ways[piece.at]
        if not stuck:
            moves |= steps
            continue
        any_stuck = True
        if affords_toll(setup, money):
            moves |= _with_tolls(state, seat, piece.at, steps, setup.repaired)
        elif back := _BACKS[seat].get((piece.at, piece.came_from)):
            moves.setdefault(back.name, back)
        else:
            moves |= steps
    return moves, any_stuck


def _with_tolls(
    state: State, seat: int, origin: int, steps: dict[str, Move], repaired: bool
) -> dict[str, Move]:
    """As written, a toll opens only the opponent's squares."""
    theirs = state.players[1 - seat].character
    moves = [
        step if step.name in steps else _move(origin, step.target, "toll")
        for step in _STEPS[origin]
        if step.name in steps or repaired or state.squares[step.target] in theirs
    ]
    return {move.name: move for move in moves}


def mover(setup: Setup, state: State, seat: int, move: Move, money: int) -> int:
    """Which piece makes a move. Of a stack, one that a money square would still pay goes first."""
    player, stack = state.players[seat], state.pieces_on(move.origin, seat)
    if len(stack) == 1:
        return stack[0]
    broke = not affords_toll(setup, money)
    if broke and is_stuck(state.squares, player.character, seat, move.origin):
        backs = {
            one: _BACKS[seat].get((move.origin, player.pieces[one].came_from)) for one in stack
        }
        stack = [index for index, back in backs.items() if not back or back.name == move.name]
    paid = (index for index in reversed(stack) if pays(state, player.pieces[index], move.target))
    return next(paid, stack[0])


def pays(state: State, piece: Piece, square: int) -> bool:
    return state.squares[square] == MONEY and square not in piece.paid_by


def refuges(state: State, seat: int, index: int) -> dict[str, Move]:
    """Where the poorer piece may go under Rule 4."""
    player = state.players[seat]
    piece = player.pieces[index]
    moves = [
        _move(piece.at, target, "step")
        for target in NEIGHBOURS[piece.at]
        if is_open(state.squares[target], player.character)
        and not state.pieces_on(target, 1 - seat)
    ]
    if not moves and piece.came_from is not None:
        moves = [_move(piece.at, piece.came_from, "back")]
    return {move.name: move for move in moves}


def farthest(squares: Sequence[str], character: Character, seat: int, start: int, roll: int) -> int:
    """The last open square straight ahead within the roll, or the start if there is none."""
    for distance in range(roll, 0, -1):
        square = start + FORWARD[seat] * distance
        if square in SQUARES and is_open(squares[square], character):
            return square
    return start
