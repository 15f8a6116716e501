"""Winning the Game: what comes of a try at the safe."""

from tiltboard.games.city_escape.rules.contests.catalog import SAFE_CRACK
from tiltboard.games.city_escape.rules.contests.rounds import begin_contest
from tiltboard.games.city_escape.rules.events import UsedKey, Won
from tiltboard.games.city_escape.rules.movement import put
from tiltboard.games.city_escape.rules.state import Table, route_of


def leave_the_safe(table: Table, seat: int, opened: bool) -> None:
    player = table.state.players[seat]
    if opened:
        table.emit(Won(seat))
        table.win(seat)
    elif player.keys:
        player.keys -= 1
        table.emit(UsedKey(seat))
        begin_contest(table, SAFE_CRACK, seat)
    else:
        put(table, seat, route_of(table.setup).safe_house, "flee")
        table.state.turn_over = True
