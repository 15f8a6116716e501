"""How any contest begins and goes on: getting ready, then rounds on screen or for real."""

from tiltboard.games.city_escape.rules.contests.catalog import CONTESTS, IN_PERSON
from tiltboard.games.city_escape.rules.contests.common import NOBODY, Outcome, count_down
from tiltboard.games.city_escape.rules.events import ContestBegan
from tiltboard.games.city_escape.rules.state import Contest, Table, to_seat
from tiltboard.kernel import Question

READY = Question("ready")
REFEREE = Question("referee")

ON_SCREEN, FOR_REAL, NO_WINNER = "on-screen", "for-real", "nobody"


def begin_contest(table: Table, name: str, *seats: int) -> None:
    table.state.contest = Contest(name, seats, list(seats), [0] * table.setup.players)
    table.emit(ContestBegan(seats[0], name, seats))


def next_round(table: Table, contest: Contest) -> Outcome:
    contest.round += 1
    if contest.round == 1:
        get_ready(table, contest)
    return (referee if contest.for_real else CONTESTS[contest.name])(table, contest)


def get_ready(table: Table, contest: Contest) -> None:
    """A contest is played for real only if everyone in it agrees."""
    offered = contest.name in IN_PERSON and table.setup.has("in_person")
    choices = (ON_SCREEN, FOR_REAL) if offered else ("ready",)
    answers = table.ask_all(READY, dict.fromkeys(contest.seats, choices))
    contest.for_real = all(answer == FOR_REAL for answer in answers.values())
    count_down(table, contest)


def referee(table: Table, contest: Contest) -> Outcome:
    """The one who landed says how it went, or calls it off to play on screen."""
    winners = to_seat("winner", contest.seats)
    verdict = table.ask(contest.seats[0], REFEREE, (*winners, NO_WINNER, ON_SCREEN))
    if verdict != ON_SCREEN:
        return winners.get(verdict, NOBODY)
    contest.for_real = False
    count_down(table, contest)
    return CONTESTS[contest.name](table, contest)
