"""Who is ahead, should the match end with no winner."""

from tiltboard.games.privilege.rules.state import Setup, State
from tiltboard.games.privilege.schema.squares import rows_gained


def score(_setup: Setup, state: State, seat: int) -> tuple[int, int]:
    pieces = state.players[seat].pieces
    return state.home(seat), sum(rows_gained(seat, piece.at) for piece in pieces)
