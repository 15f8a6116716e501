"""The ledger, Payday, the car dealer and debt."""

from collections.abc import Mapping
from functools import lru_cache

from tiltboard.games.life_as_a_black_man.rules.house_rules import rent_in
from tiltboard.games.life_as_a_black_man.rules.movement import send
from tiltboard.games.life_as_a_black_man.rules.state import Player, Setup, Table, board_of
from tiltboard.games.life_as_a_black_man.rules.tariffs import CARS, CHILD_COST, ROLLS_TO_PAY
from tiltboard.games.life_as_a_black_man.schema.checks import Contents
from tiltboard.kernel import Question

LAST_CHANCE = Question("last-chance")
BUY, SELL, RESTART = "buy:", "sell", "restart"


def post(table: Table, seat: int, entries: Mapping[str, int]) -> None:
    """The only place where money changes hands."""
    player, ledger = table.state.players[seat], table.state.ledger
    for heading, amount in entries.items():
        player.money += amount
        ledger[heading] = ledger.get(heading, 0) + amount
    if player.money >= 0 and player.debt_rolls is not None:
        player.debt_rolls = None
        table.emit("out-of-debt", seat)


def salary(pack: Contents, career: str | None) -> int:
    return pack.careers[career].salary if career else 0


def pay_slip(setup: Setup, player: Player, area: str) -> dict[str, int]:
    pack = setup.pack.contents
    return {
        "salary": salary(pack, player.career),
        "wife": salary(pack, player.wife_career),
        "rent": -rent_in(setup, area),
        "children": -CHILD_COST * player.children,
    }


def payday(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    area = board_of(table.setup).area(player.at)
    slip = pay_slip(table.setup, player, area)
    balance = player.money + sum(slip.values())
    table.emit("payday", seat, area, player.career, tuple(slip.items()), balance)
    post(table, seat, slip)


# Cars


def trade_in(player: Player) -> int:
    return CARS[player.car].resale if player.car else 0


@lru_cache(maxsize=4096)
def deals(own: str | None, cash: int) -> tuple[str, ...]:
    """What the dealer offers. The old car goes toward the new one, and there is no credit."""
    means = cash + (CARS[own].resale if own else 0)
    cars = [BUY + name for name, car in CARS.items() if name != own and car.price <= means]
    return (*cars, SELL) if own else (*cars,)


def deal(table: Table, seat: int, choice: str) -> None:
    player = table.state.players[seat]
    bought = None if choice == SELL else choice.removeprefix(BUY)
    entries = {"cars sold": trade_in(player), "cars bought": -CARS[bought].price if bought else 0}
    table.emit("deal", seat, player.car, bought, sum(entries.values()))
    player.car = bought
    post(table, seat, entries)


# Debt


def count_debt_roll(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    if player.debt_rolls is not None and board_of(table.setup).area(player.at) != "neighborhood":
        player.debt_rolls += 1
        table.emit("debt-roll", seat, player.debt_rolls)


def settle_debt(table: Table, seat: int) -> None:
    """At the end of each turn."""
    player = table.state.players[seat]
    if player.money >= 0:
        return
    area = board_of(table.setup).area(player.at)
    if player.debt_rolls is None:
        table.emit("in-debt", seat, -player.money, area == "neighborhood")
    if player.debt_rolls is None or area == "neighborhood":
        player.debt_rolls = 0
    elif player.debt_rolls >= ROLLS_TO_PAY and not (player.in_church or player.in_prison):
        if player.car and table.ask(seat, LAST_CHANCE, (SELL, RESTART)) == SELL:
            deal(table, seat, SELL)
        if player.money < 0:
            restart(table, seat)


def restart(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    table.emit("restart", seat, -player.money, table.setup.repaired)
    send(table, seat, "neighborhood")
    player.debt_rolls = 0
    if table.setup.repaired:
        post(table, seat, {"written off": -player.money})
