"""Button Click: one player at a time, five seconds each."""

from tiltboard.games.city_escape.rules.contests.common import (
    AGAIN,
    Outcome,
    reflex,
    scoreboard_of,
    scores_up_to,
    top_scorer,
)
from tiltboard.games.city_escape.rules.events import ButtonClickRound
from tiltboard.games.city_escape.rules.state import Contest, Table, timed
from tiltboard.kernel import Question

SECONDS = 5
MOST_CLICKS = 15 * SECONDS
MOST_ROLLS = 8
JAM = 1

CLICK = reflex("click", MOST_CLICKS, worst=14, best=46, spread=9)
SWIPE = Question("swipe")


def play(table: Table, contest: Contest) -> Outcome:
    seat = contest.seats[contest.round - 1]
    if timed(table.setup):
        contest.scores[seat] = int(table.ask(seat, CLICK, scores_up_to(MOST_CLICKS)))
    else:
        _push_luck(table, contest, seat)
    scoreboard = scoreboard_of(table.setup, contest)
    table.emit(ButtonClickRound(contest.seats[0], scoreboard, seat, tuple(contest.rolls)))
    contest.rolls = []
    return AGAIN if contest.round < len(contest.seats) else top_scorer(table, contest)


def _push_luck(table: Table, contest: Contest, seat: int) -> None:
    """Untimed: each roll adds that many clicks, but a 1 jams the reader and loses them all."""
    rolls = contest.rolls
    while len(rolls) < MOST_ROLLS and JAM not in rolls:
        if table.ask(seat, SWIPE, ("roll", "stop") if rolls else ("roll",)) == "stop":
            return
        rolls.append(table.roll(seat, purpose="contest"))
        contest.scores[seat] = 0 if JAM in rolls else sum(rolls)
