"""The nine contests. Each has a `play`, which plays one round and gives its outcome."""

from collections.abc import Callable

from tiltboard.games.city_escape.rules.contests import (
    blackjack,
    brute_strength,
    button_click,
    danger_dive,
    hangman,
    parkour,
    safe_crack,
    spoons,
    tic_tac_toe,
)
from tiltboard.games.city_escape.rules.contests.common import NOBODY, Outcome, count_down
from tiltboard.games.city_escape.rules.state import Contest, Table, to_seat
from tiltboard.kernel import Question

READY = Question("ready")
REFEREE = Question("referee")

SAFE_CRACK = "safe-crack"
POOLS = {
    "duel": ("blackjack", "brute-strength", "tic-tac-toe", "hangman"),
    "firefight": ("spoons", "button-click", "parkour", "danger-dive"),
}
CONTESTS: dict[str, Callable[[Table, Contest], Outcome]] = {
    "blackjack": blackjack.play,
    "brute-strength": brute_strength.play,
    "tic-tac-toe": tic_tac_toe.play,
    "hangman": hangman.play,
    "spoons": spoons.play,
    "button-click": button_click.play,
    "parkour": parkour.play,
    "danger-dive": danger_dive.play,
    SAFE_CRACK: safe_crack.play,
}
IN_PERSON = ("brute-strength", "parkour")
ON_SCREEN, FOR_REAL, NO_WINNER = "on-screen", "for-real", "nobody"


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
