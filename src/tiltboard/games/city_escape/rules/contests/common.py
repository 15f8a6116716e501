"""What contests share: outcomes, ties, the scoreboard and scores of reflex."""

from collections.abc import Sequence
from typing import TypeAlias

from tiltboard.games.city_escape.rules.events import CountedDown, Scoreboard
from tiltboard.games.city_escape.rules.playing_cards import GAME_DECK
from tiltboard.games.city_escape.rules.state import Contest, Setup, Table, timed
from tiltboard.kernel import Chance, Pile, Question

Outcome: TypeAlias = int
"""The winner's seat, or one of these two."""
NOBODY, AGAIN = -1, -2


def break_tie(table: Table, seats: Sequence[int]) -> int:
    return table.highest_roll(seats, dice=1, purpose="tie")


def top_scorer(table: Table, contest: Contest) -> Outcome:
    """The die breaks a tie, and nobody wins with nothing."""
    best = max(contest.scores)
    if best <= 0:
        return NOBODY
    return break_tie(table, [seat for seat in contest.seats if contest.scores[seat] == best])


def scoreboard_of(setup: Setup, contest: Contest) -> Scoreboard:
    scores = tuple(contest.scores)
    return Scoreboard(contest.name, timed(setup), contest.seats, contest.round, scores)


def gather_cards(table: Table, contest: Contest) -> None:
    table.state.game_deck, table.state.trash = Pile("game", list(GAME_DECK)), Pile("game")
    contest.hands, contest.circle = [], []


def count_down(table: Table, contest: Contest) -> None:
    table.emit(CountedDown(contest.seats[0], contest.name, contest.round, contest.for_real))


def scores_up_to(most: int) -> tuple[str, ...]:
    return tuple(str(score) for score in range(most + 1))


def reflex(kind: str, most: int, worst: float, best: float, spread: float) -> Question:
    """A question whose answer is a score. A bot averages `worst` at no skill and `best` at full."""

    def settle(_table: object, skill: float, luck: Chance) -> str:
        swing = (luck.below(1001) + luck.below(1001)) / 1000 - 1
        return str(max(0, min(most, round(worst + (best - worst) * skill + spread * swing))))

    cure = f"That score is impossible. Give a whole number from 0 to {most}."
    return Question(kind, settle, cure=cure)
