"""Lumberjack Tic-Tac-Toe: the first decisive game of three wins."""

from tiltboard.games.city_escape.rules.contests.common import AGAIN, NOBODY, Outcome, scoreboard_of
from tiltboard.games.city_escape.rules.events import TicTacToeRound
from tiltboard.games.city_escape.rules.state import Contest, Table
from tiltboard.kernel import Question

THROW = Question("throw")

GAMES = 3
EMPTY = "."
MARKS = "xo"
"""The one who landed has the first."""
CELLS = tuple(column + row for row in "123" for column in "abc")
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def play(table: Table, contest: Contest) -> Outcome:
    contest.grid = EMPTY * 9
    side = (contest.round - 1) % 2
    winner = None
    while EMPTY in contest.grid and winner is None:
        seat = contest.seats[side]
        cell = table.ask(seat, THROW, [CELLS[place] for place in free_places(contest.grid)])
        contest.grid = marked(contest.grid, CELLS.index(cell), MARKS[side])
        if line_in(contest.grid):
            winner = seat
        side = 1 - side
    table.emit(TicTacToeRound(contest.seats[0], scoreboard_of(table.setup, contest), contest.grid))
    if winner is not None:
        return winner
    return AGAIN if contest.round < GAMES else NOBODY


def free_places(grid: str) -> list[int]:
    return [place for place, mark in enumerate(grid) if mark == EMPTY]


def marked(grid: str, place: int, mark: str) -> str:
    return grid[:place] + mark + grid[place + 1 :]


def line_in(grid: str) -> tuple[int, ...]:
    for first, second, third in LINES:
        if grid[first] == grid[second] == grid[third] != EMPTY:
            return first, second, third
    return ()
