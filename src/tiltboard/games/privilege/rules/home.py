"""Rule 3: the first to have every piece home wins."""

from tiltboard.games.privilege.rules.state import Table
from tiltboard.games.privilege.schema.squares import is_home


def place(table: Table, seat: int, index: int, target: int, how: str) -> None:
    pieces = table.state.players[seat].pieces
    piece = pieces[index]
    table.emit("move", seat, index, piece.at, target, how)
    piece.came_from, piece.at = piece.at, target
    if is_home(seat, target) and table.state.home(seat) == len(pieces):
        table.emit("won", seat)
        table.win(seat)
