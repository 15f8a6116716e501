"""Rule 2: the moves that a player has, and which piece makes one."""

from tiltboard.games.privilege.rules.state import Piece, Setup, State
from tiltboard.games.privilege.rules.steps import Move, ways_for
from tiltboard.games.privilege.rules.stuck import WAYS_BACK, affords_toll, is_stuck, with_tolls
from tiltboard.games.privilege.schema.squares import MONEY


def legal_moves(setup: Setup, state: State, seat: int, money: int) -> dict[str, Move]:
    """Every move of a player who would have this much in the bank, by name."""
    return survey(setup, state, seat, money)[0]


def survey(setup: Setup, state: State, seat: int, money: int) -> tuple[dict[str, Move], bool]:
    """The legal moves, and whether any piece is stuck."""
    player = state.players[seat]
    ways = ways_for(state.squares, seat, player.character)
    moves: dict[str, Move] = {}
    any_stuck = False
    for piece in player.pieces:
        steps, stuck = ways[piece.at]
        if not stuck:
            moves |= steps
            continue
        any_stuck = True
        if affords_toll(setup, money):
            moves |= with_tolls(state, seat, piece.at, steps, setup.repaired)
        elif back := WAYS_BACK[seat].get((piece.at, piece.came_from)):
            moves.setdefault(back.name, back)
        else:
            moves |= steps
    return moves, any_stuck


def mover(setup: Setup, state: State, seat: int, move: Move, money: int) -> int:
    """Which piece makes a move. Of a stack, one that a money square would still pay goes first."""
    player, stack = state.players[seat], state.pieces_on(move.origin, seat)
    if len(stack) == 1:
        return stack[0]
    broke = not affords_toll(setup, money)
    if broke and is_stuck(state.squares, player.character, seat, move.origin):
        backs = {
            one: WAYS_BACK[seat].get((move.origin, player.pieces[one].came_from)) for one in stack
        }
        stack = [index for index, back in backs.items() if not back or back.name == move.name]
    paid = (index for index in reversed(stack) if pays(state, player.pieces[index], move.target))
    return next(paid, stack[0])


def pays(state: State, piece: Piece, square: int) -> bool:
    return state.squares[square] == MONEY and square not in piece.paid_by
