"""Transportation Cards: the four cars, the dealer, and how far a roll goes Downtown."""

from functools import lru_cache
from typing import NamedTuple

from tiltboard.games.life_as_a_black_man.rules.events import Traded
from tiltboard.games.life_as_a_black_man.rules.government import post
from tiltboard.games.life_as_a_black_man.rules.state import Player, Table

BUY, SELL = "buy:", "sell"

STILL_ROLLS = 3
"""With no car, the roll after this many that moved nothing counts in full."""


class Car(NamedTuple):
    name: str
    price: int
    resale: int
    spaces: tuple[int, int, int, int]
    """How far each face of the die moves it Downtown."""
    old: bool


CARS = {
    "bucket": Car("Bucket", 2_000, 500, (1, 1, 2, 2), old=True),
    "mid-size": Car("Used Mid-Size", 5_000, 1_200, (1, 2, 3, 4), old=True),
    "sub-compact": Car("New Sub-Compact", 8_000, 4_000, (1, 2, 3, 4), old=False),
    "suv": Car("New SUV", 18_000, 9_000, (2, 4, 6, 8), old=False),
}


def spaces_downtown(player: Player, face: int) -> int:
    if player.car:
        return CARS[player.car].spaces[face - 1]
    return face if player.still_rolls == STILL_ROLLS else face // 4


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
    table.emit(Traded(seat, player.car, bought, sum(entries.values())))
    player.car = bought
    post(table, seat, entries)
