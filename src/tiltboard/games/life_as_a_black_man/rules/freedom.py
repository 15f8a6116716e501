"""The object of the game: reaching Freedom, and how far from it each player is."""

from tiltboard.games.life_as_a_black_man.rules.events import ReachedFreedom
from tiltboard.games.life_as_a_black_man.rules.state import Player, Setup, State, Table, board_of


def reach_freedom(table: Table, seat: int) -> None:
    free = table.state.free
    free.append(seat)
    table.emit(ReachedFreedom(seat, len(free)))
    if not table.setup.has("play_on") or len(free) == table.setup.players - 1:
        table.win(free[0])
    table.retire(seat)


def steps_to_freedom(setup: Setup, player: Player) -> int:
    """From Prison the way leads through Neighborhood, and from Church by the space to return to."""
    board = board_of(setup)
    return board.to_freedom.get(
        player.return_to or player.at, board.to_freedom["neighborhood"] + player.sentence
    )


def score(setup: Setup, state: State, seat: int) -> tuple[int, int, int]:
    player = state.players[seat]
    place = state.free.index(seat) if seat in state.free else len(state.free)
    return -place, -steps_to_freedom(setup, player), player.money
