"""Before the first turn: who starts, and the deal."""

from tiltboard.games.check_your_privilege.rules.piles import draw
from tiltboard.games.check_your_privilege.rules.state import Player, Setup, State, Table
from tiltboard.kernel import Pile

DEAL = 5


def lay_out(setup: Setup) -> State:
    players = [Player(Pile("cards", owner=seat)) for seat in range(setup.players)]
    return State(players, Pile("cards", sorted(setup.pack.contents.cards)), [], [])


def opening(table: Table) -> None:
    table.start_with(table.pick(table.order, "start"))
    for seat in table.order:
        draw(table, seat, DEAL)
