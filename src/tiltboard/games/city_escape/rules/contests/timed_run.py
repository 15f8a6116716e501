"""Parkour and Danger Dive against the clock: all set off at once, and the farthest wins."""

from tiltboard.games.city_escape.rules.contests.common import (
    Outcome,
    reflex,
    scoreboard_of,
    scores_up_to,
    top_scorer,
)
from tiltboard.games.city_escape.rules.events import TimedRun
from tiltboard.games.city_escape.rules.state import Contest, Table
from tiltboard.kernel import Question

FARTHEST = 60
"""In Parkour's steps, or Danger Dive's metres."""
PACE = 3
"""How many of those pass in a second."""


def run_question(kind: str, best: float) -> Question:
    return reflex(kind, FARTHEST, worst=4, best=best, spread=20)


def all_run(table: Table, contest: Contest, question: Question) -> Outcome:
    choices = dict.fromkeys(contest.seats, scores_up_to(FARTHEST))
    for seat, score in table.ask_all(question, choices).items():
        contest.scores[seat] = int(score)
    table.emit(TimedRun(contest.seats[0], scoreboard_of(table.setup, contest)))
    return top_scorer(table, contest)
