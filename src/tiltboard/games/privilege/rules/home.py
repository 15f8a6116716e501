"""Rule 3: the first to have every piece home wins."""

from tiltboard.games.privilege.rules.events import Arrival, Moved, Won
from tiltboard.games.privilege.rules.state import Table
from tiltboard.games.privilege.schema.squares import is_home


def place(table: Table, seat: int, index: int, target: int, how: Arrival) -> None:
    pieces = table.state.players[seat].pieces
    piece = pieces[index]
    table.emit(Moved(seat, index, piece.at, target, how))
    piece.came_from, piece.at = piece.at, target
    if is_home(seat, target) and table.state.home(seat) == len(pieces):
        table.emit(Won(seat))
        table.win(seat)
