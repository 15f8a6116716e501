"""Church: a lap that a player may choose before a roll or a verdict, and the way back."""

from tiltboard.games.life_as_a_black_man.rules.movement import send
from tiltboard.games.life_as_a_black_man.rules.state import Table

CHURCH = "church"


def go_to_church(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    player.return_to = player.at
    send(table, seat, "church")


def leave_church(table: Table, seat: int, way_back: str) -> None:
    send(table, seat, way_back)
    table.state.players[seat].return_to = None
