"""Safe Crack: three tumblers, and one press of the red button for each."""

from tiltboard.games.city_escape.rules.contests.common import (
    NOBODY,
    Outcome,
    scoreboard_of,
    scores_up_to,
)
from tiltboard.games.city_escape.rules.events import SafeCrackRound
from tiltboard.games.city_escape.rules.state import Contest, Table, timed
from tiltboard.kernel import Chance, Question

TUMBLERS = 3
COMBINATION = 11


def _tumblers_opened(_table: object, skill: float, luck: Chance) -> str:
    """A bot of the usual skill opens all three half the time."""
    each = 0.5 + 0.49 * skill
    return str(next((opened for opened in range(TUMBLERS) if not luck.happens(each)), TUMBLERS))


CRACK = Question(
    "crack", _tumblers_opened, cure=f"That score is impossible. Give 0 to {TUMBLERS} tumblers."
)
DIAL = Question("dial")


def play(table: Table, contest: Contest) -> Outcome:
    (seat,) = contest.seats
    if timed(table.setup):
        contest.scores[seat] = int(table.ask(seat, CRACK, scores_up_to(TUMBLERS)))
        opened = contest.scores[seat] == TUMBLERS
    else:
        opened = _dial(table, contest, seat)
    scoreboard = scoreboard_of(table.setup, contest)
    table.emit(SafeCrackRound(seat, scoreboard, opened, tuple(contest.rolls)))
    return seat if opened else NOBODY


def _dial(table: Table, contest: Contest, seat: int) -> bool:
    """Untimed: three rolls to reach the combination exactly, using each face or its underside."""
    for _tumbler in range(TUMBLERS):
        face = table.roll(seat, purpose="contest")
        contest.rolls.append(face)
        contest.rolls[-1] = int(table.ask(seat, DIAL, (str(face), str(7 - face))))
        contest.scores[seat] = sum(contest.rolls)
        if contest.scores[seat] >= COMBINATION:
            break
    return contest.scores[seat] == COMBINATION
