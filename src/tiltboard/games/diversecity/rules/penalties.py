"""The red spaces: Prison, Hate Crime, Tow Away, the Impound Yard and Accident."""

from tiltboard.games.diversecity.rules.ethnic_cards import lose_cards
from tiltboard.games.diversecity.rules.events import Penalty, RolledForHateCrime, WasHeldUp
from tiltboard.games.diversecity.rules.face_down_cards import offer_face_down
from tiltboard.games.diversecity.rules.movement import put, roll
from tiltboard.games.diversecity.rules.state import Table
from tiltboard.kernel import Question

POST_BAIL = Question("bail")
SHOW_PERMIT = Question("permit")


def lose_turn(table: Table, seat: int, reason: Penalty) -> None:
    table.state.players[seat].misses = 1
    table.emit(WasHeldUp(seat, reason))


def go_to_prison(table: Table, seat: int) -> bool:
    """Returns False if the player posts bail."""
    if offer_face_down(table, seat, POST_BAIL, ("bail",)):
        return False
    put(table, seat, table.pack.the("prison"))
    lose_turn(table, seat, "prison")
    lose_cards(table, [seat])
    return True


def hate_crime(table: Table, seat: int) -> None:
    perpetrator = roll(table, seat, 1, "hate-crime") % 2 == 1
    table.emit(RolledForHateCrime(seat, perpetrator))
    if perpetrator:
        go_to_prison(table, seat)


def tow_away(table: Table, seat: int) -> None:
    if not offer_face_down(table, seat, SHOW_PERMIT, ("permit",)):
        put(table, seat, table.pack.the("impound"))
        lose_turn(table, seat, "impound")
