"""What each kind of space does."""

from tiltboard.games.diversecity.rules.diversecity_cards import draw_card
from tiltboard.games.diversecity.rules.hops import Hops, go_to, try_hop
from tiltboard.games.diversecity.rules.movement import drive, roll
from tiltboard.games.diversecity.rules.penalties import (
    go_to_prison,
    hate_crime,
    lose_turn,
    tow_away,
)
from tiltboard.games.diversecity.rules.quizzes import quiz
from tiltboard.games.diversecity.rules.riots import riot
from tiltboard.games.diversecity.rules.state import Table
from tiltboard.games.diversecity.schema.models import Space


def obey_space(table: Table, seat: int, space: Space, hops: Hops) -> bool:
    """Returns whether the space has sent the pawn on."""
    match space.kind:
        case "ethnic" if space.group:
            quiz(table, seat, space.group)
        case "diversecity":
            return draw_card(table, seat, hops)
        case "go-to" if try_hop(table, seat, hops):
            return go_to(table, seat, space.to)
        case "move" if try_hop(table, seat, hops):
            drive(table, seat, space.spaces)
            return True
        case "thru-traffic" if try_hop(table, seat, hops):
            drive(table, seat, roll(table, seat, 2, "thru-traffic"))
            return True
        case "riot":
            riot(table, seat)
        case "hate-crime":
            hate_crime(table, seat)
        case "prison":
            go_to_prison(table, seat)
        case "tow-away":
            tow_away(table, seat)
        case "impound" | "accident":
            lose_turn(table, seat, space.kind)
    return False
