"""Rule 6: a dice square offers a jump."""

from collections.abc import Sequence

from tiltboard.games.privilege.rules.bigger_bank import enter
from tiltboard.games.privilege.rules.events import Rolled
from tiltboard.games.privilege.rules.open_squares import is_open
from tiltboard.games.privilege.rules.state import Character, Table
from tiltboard.games.privilege.schema.squares import FORWARD, SQUARES
from tiltboard.kernel import Question

ROLL_OR_STAY = Question("dice")

ROLL = "roll"
STAY = "stay"


def ride_dice(table: Table, seat: int, index: int) -> bool:
    """Offers the roll. Returns False if it ends with the piece giving way."""
    player = table.state.players[seat]
    start = player.pieces[index].at
    if table.ask(seat, ROLL_OR_STAY, (ROLL, STAY), index) == STAY:
        return True
    roll = table.roll(seat)
    target = farthest(table.state.squares, player.character, seat, start, roll)
    table.emit(Rolled(seat, roll, target != start))
    return target == start or enter(table, seat, index, target, "dice")


def farthest(squares: Sequence[str], character: Character, seat: int, start: int, roll: int) -> int:
    """The last open square straight ahead within the roll, or the start if there is none."""
    for distance in range(roll, 0, -1):
        square = start + FORWARD[seat] * distance
        if square in SQUARES and is_open(squares[square], character):
            return square
    return start
