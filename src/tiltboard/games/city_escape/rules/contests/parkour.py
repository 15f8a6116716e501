"""Parkour: the last one on their feet across the roofs of the cars."""

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    Outcome,
    scoreboard_of,
    top_scorer,
)
from tiltboard.games.city_escape.rules.contests.timed_run import all_run, run_question
from tiltboard.games.city_escape.rules.events import ParkourRound
from tiltboard.games.city_escape.rules.state import Contest, Table, timed, to_seat
from tiltboard.kernel import Question

FOOTING = 3
LEAPS = 5

BALANCE = run_question("balance", best=48)
JOSTLE = Question("jostle")

RUN, BRACE = "run", "brace"


def play(table: Table, contest: Contest) -> Outcome:
    if timed(table.setup):
        return all_run(table, contest, BALANCE)
    if contest.round == 1:
        contest.scores = [FOOTING] * len(contest.scores)
    _jostle(table, contest)
    contest.still_in = [seat for seat in contest.still_in if contest.scores[seat]]
    more = len(contest.still_in) > 1 and contest.round < LEAPS
    return AGAIN if more else top_scorer(table, contest)


def _jostle(table: Table, contest: Contest) -> None:
    """Untimed: a push beats a run, a brace beats a push, and a run beats a brace."""
    pushes = to_seat("push", contest.still_in)
    choices = {
        seat: (RUN, BRACE, *(push for push, target in pushes.items() if target != seat))
        for seat in contest.still_in
    }
    moves = table.ask_all(JOSTLE, choices)
    pushed = {seat: pushes[move] for seat, move in moves.items() if move in pushes}
    wobbles = [seat if moves[target] == BRACE else target for seat, target in pushed.items()]
    wobbles += [seat for seat in moves if moves[seat] == BRACE and seat not in pushed.values()]
    for seat in wobbles:
        contest.scores[seat] = max(0, contest.scores[seat] - 1)
    scoreboard, slipped = scoreboard_of(table.setup, contest), tuple(sorted(set(wobbles)))
    table.emit(ParkourRound(contest.seats[0], scoreboard, tuple(moves.items()), slipped))
