"""Being sent on by Go To, Move or Thru-Traffic. Each time is a hop."""

from dataclasses import dataclass

from tiltboard.games.diversecity.rules.events import Parked
from tiltboard.games.diversecity.rules.movement import put
from tiltboard.games.diversecity.rules.penalties import go_to_prison
from tiltboard.games.diversecity.rules.state import Table

MOST_HOPS = 5


@dataclass(slots=True)
class Hops:
    """Those of one turn. They are limited, as a pack's spaces may lead round in a ring."""

    taken: int = 0


def try_hop(table: Table, seat: int, hops: Hops) -> bool:
    """Counts one more. Returns False if the pawn must park instead."""
    if hops.taken == MOST_HOPS:
        table.emit(Parked(seat))
        return False
    hops.taken += 1
    return True


def go_to(table: Table, seat: int, space: str) -> bool:
    """Returns whether the pawn has yet to do what that space says."""
    if table.pack.spaces[space].kind == "prison":  # Bail must come before the pawn moves.
        go_to_prison(table, seat)
        return False
    put(table, seat, space)
    return True
