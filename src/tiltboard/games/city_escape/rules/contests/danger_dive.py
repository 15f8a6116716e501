"""Danger Dive: the farthest through the pipe. It is played on screen, and never for real."""

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    Outcome,
    scoreboard_of,
    top_scorer,
)
from tiltboard.games.city_escape.rules.contests.timed_run import all_run, run_question
from tiltboard.games.city_escape.rules.events import DangerDiveRound
from tiltboard.games.city_escape.rules.state import Contest, Table, timed
from tiltboard.kernel import Question

STRETCHES = 6

SWIM = run_question("swim", best=46)
STRETCH = Question("stretch")

ON, SURFACE = "swim", "surface"


def play(table: Table, contest: Contest) -> Outcome:
    if timed(table.setup):
        return all_run(table, contest, SWIM)
    _swim_a_stretch(table, contest)
    return AGAIN if contest.still_in and contest.round < STRETCHES else top_scorer(table, contest)


def _swim_a_stretch(table: Table, contest: Contest) -> None:
    """Untimed: a roll swims that far, but one below the stretch's number is swept to the start."""
    choices = (ON, SURFACE) if contest.round > 1 else (ON,)
    moves = table.ask_all(STRETCH, dict.fromkeys(contest.still_in, choices))
    rolls = {seat: table.roll(seat, purpose="contest") for seat in moves if moves[seat] == ON}
    contest.still_in = [seat for seat, face in rolls.items() if face >= contest.round]
    for seat, face in rolls.items():
        contest.scores[seat] = contest.scores[seat] + face if seat in contest.still_in else 0
    faces = tuple((seat, rolls.get(seat)) for seat in moves)
    scoreboard = scoreboard_of(table.setup, contest)
    table.emit(DangerDiveRound(contest.seats[0], scoreboard, faces))
