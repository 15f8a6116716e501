"""Brute Strength: six heaves of five seconds. Whoever gets two heaves ahead pins the other."""

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    NOBODY,
    Outcome,
    reflex,
    scoreboard_of,
    scores_up_to,
)
from tiltboard.games.city_escape.rules.events import BruteStrengthRound
from tiltboard.games.city_escape.rules.state import Contest, Table, timed
from tiltboard.kernel import Question

HEAVES = 6
PINNED_BY = 2
MOST_FORCE = 20
STAMINA = 12

HEAVE = reflex("heave", MOST_FORCE, worst=9, best=19, spread=6)
BID = Question("stamina")


def play(table: Table, contest: Contest) -> Outcome:
    one, other = contest.seats
    force = _heave(table, contest) if timed(table.setup) else _bid(table, contest)
    if force[one] != force[other]:
        contest.scores[max(force, key=force.__getitem__)] += 1
    scoreboard, spent = scoreboard_of(table.setup, contest), tuple(contest.spent)
    table.emit(BruteStrengthRound(one, scoreboard, (force[one], force[other]), spent))
    lead = contest.scores[one] - contest.scores[other]
    if abs(lead) == PINNED_BY:
        return one if lead > 0 else other
    return AGAIN if contest.round < HEAVES else NOBODY


def _heave(table: Table, contest: Contest) -> dict[int, int]:
    scores = table.ask_all(HEAVE, dict.fromkeys(contest.seats, scores_up_to(MOST_FORCE)))
    return {seat: int(score) for seat, score in scores.items()}


def _bid(table: Table, contest: Contest) -> dict[int, int]:
    """Untimed: a sealed bid of stamina, which is spent whether it wins or not."""
    contest.spent = contest.spent or [0] * len(contest.scores)
    left = {seat: scores_up_to(STAMINA - contest.spent[seat]) for seat in contest.seats}
    bids = {seat: int(bid) for seat, bid in table.ask_all(BID, left).items()}
    for seat, bid in bids.items():
        contest.spent[seat] += bid
    return bids
