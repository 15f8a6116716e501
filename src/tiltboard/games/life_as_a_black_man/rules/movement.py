"""How far a roll goes, and moving a pawn."""

from tiltboard.games.life_as_a_black_man.rules.events import Moved, Movement
from tiltboard.games.life_as_a_black_man.rules.state import Player, Setup, Table, board_of
from tiltboard.games.life_as_a_black_man.rules.transportation import CARS, spaces_downtown
from tiltboard.games.life_as_a_black_man.schema.board import Path

NEAR_FREEDOM = max(CARS["suv"].spaces)


def routes_for(setup: Setup, player: Player, face: int) -> dict[str, Path]:
    """Where this roll can end. A car counts only when the roll starts Downtown."""
    board = board_of(setup)
    if board.area(player.at) != "downtown":
        return board.routes(player.at, face)
    pips = spaces_downtown(player, face)
    routes = board.routes(player.at, pips) if pips else {}
    if player.car == "suv" and setup.repaired and board.to_freedom[player.at] <= NEAR_FREEDOM:
        return {**routes, **board.routes(player.at, face)}
    return routes


def walk(table: Table, seat: int, path: Path, how: Movement) -> None:
    player, board = table.state.players[seat], board_of(table.setup)
    came_from, space = board.spaces[player.at].area, board.spaces[path[-1]]
    player.at, player.still_rolls = path[-1], 0
    table.emit(Moved(seat, path, how, came_from, space.area, space.kind))


def send(table: Table, seat: int, space: str) -> None:
    walk(table, seat, (space,), "sent")
