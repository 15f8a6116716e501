"""Debt: five rolls to pay, and then a restart in Neighborhood."""

from tiltboard.games.life_as_a_black_man.rules.events import FellIntoDebt, Restarted, RolledInDebt
from tiltboard.games.life_as_a_black_man.rules.government import post
from tiltboard.games.life_as_a_black_man.rules.movement import send
from tiltboard.games.life_as_a_black_man.rules.state import Table, board_of
from tiltboard.games.life_as_a_black_man.rules.transportation import SELL, deal
from tiltboard.kernel import Question

LAST_CHANCE = Question("last-chance")

RESTART = "restart"
ROLLS_TO_PAY = 5


def count_debt_roll(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if player.debt_rolls is not None and board_of(table.setup).area(player.at) != "neighborhood":
        player.debt_rolls += 1
        table.emit(RolledInDebt(seat, player.debt_rolls))


def settle_debt(table: Table, seat: int) -> None:
    """At the end of each turn."""
    player = table.state.players[seat]
    if player.money >= 0:
        return
    area = board_of(table.setup).area(player.at)
    if player.debt_rolls is None:
        table.emit(FellIntoDebt(seat, -player.money, area == "neighborhood"))
    if player.debt_rolls is None or area == "neighborhood":
        player.debt_rolls = 0
    elif player.debt_rolls >= ROLLS_TO_PAY and not (player.in_church or player.in_prison):
        if player.car and table.ask(seat, LAST_CHANCE, (SELL, RESTART)) == SELL:
            deal(table, seat, SELL)
        if player.money < 0:
            restart(table, seat)


def restart(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    table.emit(Restarted(seat, -player.money, table.setup.repaired))
    send(table, seat, "neighborhood")
    player.debt_rolls = 0
    if table.setup.repaired:
        post(table, seat, {"written off": -player.money})
