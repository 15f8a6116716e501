"""Rule 4: the bigger bank keeps the square."""

from tiltboard.games.privilege.rules.events import Arrival, Shared, SharedAnyway, WasOutranked
from tiltboard.games.privilege.rules.home import place
from tiltboard.games.privilege.rules.open_squares import is_open
from tiltboard.games.privilege.rules.state import State, Table
from tiltboard.games.privilege.rules.steps import Move, named_move
from tiltboard.games.privilege.schema.squares import NEIGHBOURS, SUCCESS
from tiltboard.kernel import Question

GIVE_WAY = Question("give-way")


def enter(table: Table, seat: int, index: int, target: int, how: Arrival) -> bool:
    """Puts a piece on a square. Returns whether it may stay."""
    state = table.state
    place(table, seat, index, target, how)
    if state.squares[target] == SUCCESS or not state.pieces_on(target, 1 - seat):
        return True
    mine, theirs = state.players[seat].bank, state.players[1 - seat].bank
    if mine == theirs:
        table.emit(Shared(seat, target))
        return True
    if table.setup.has("equal_banks"):
        table.emit(SharedAnyway(seat, target))
        return True
    poorer = seat if mine < theirs else 1 - seat
    table.emit(WasOutranked(poorer, target, min(mine, theirs), max(mine, theirs)))
    for loser in state.pieces_on(target, poorer):
        moves = refuges(state, poorer, loser)
        move = moves[table.ask(poorer, GIVE_WAY, moves, loser)]
        place(table, poorer, loser, move.target, "gives-way")
    return poorer != seat


def refuges(state: State, seat: int, index: int) -> dict[str, Move]:
    """Where the poorer piece may go."""
    player = state.players[seat]
    piece = player.pieces[index]
    moves = [
        named_move(piece.at, target, "step")
        for target in NEIGHBOURS[piece.at]
        if is_open(state.squares[target], player.character)
        and not state.pieces_on(target, 1 - seat)
    ]
    if not moves and piece.came_from is not None:
        moves = [named_move(piece.at, piece.came_from, "back")]
    return {move.name: move for move in moves}
