"""Rolling and driving."""

from tiltboard.games.diversecity.rules.events import Drove, Rolled, WentTo
from tiltboard.games.diversecity.rules.state import Player, Setup, Table, groups_to_win
from tiltboard.games.diversecity.schema.city import Route
from tiltboard.kernel import Question

ROLL = Question("roll")
DRIVE = Question("drive")


def roll(table: Table, seat: int, dice: int, reason: str) -> int:
    table.ask(seat, ROLL, ("roll",), reason)
    faces = tuple(table.roll(seat) for _die in range(dice))
    table.emit(Rolled(seat, faces))
    return sum(faces)


def destinations(setup: Setup, player: Player, distance: int) -> dict[str, Route]:
    """Landing is exact, but a player who can win may stop at Start/Finish."""
    city = setup.pack.contents
    routes, home = city.routes(player.at, distance), city.way_home(player.at)
    if player.groups >= groups_to_win(setup) and 0 < len(home) <= distance:
        return {**routes, home[-1]: home}
    return routes


def drive(table: Table, seat: int, distance: int) -> None:
    player = table.state.players[seat]
    routes = destinations(table.setup, player, distance)
    player.at = table.ask(seat, DRIVE, routes, distance)
    table.emit(Drove(seat, routes[player.at]))


def put(table: Table, seat: int, space: str) -> None:
    if table.state.players[seat].at != space:
        table.state.players[seat].at = space
        table.emit(WentTo(seat, space))
