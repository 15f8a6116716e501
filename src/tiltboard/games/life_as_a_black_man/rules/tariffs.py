"""The rulebook's own figures: dice tables, rents, cars and lawyers."""

from typing import NamedTuple

STARTING_MONEY = 2_000
CHILD_COST = 1_000
ROLLS_TO_PAY = 5
STILL_ROLLS = 3
"""With no car, the roll after this many that moved nothing counts in full."""

TYPE_BY_FACE = ("creative",) * 2 + ("intellectual",) * 2 + ("athletic",) * 2
START_BY_FACE = ("neighborhood",) * 2 + ("military",) + ("university",) * 2 + ("hollywood",)

EDUCATION = ("", "some-college", "degree")
SOME_COLLEGE, DEGREE = 1, 2

RENTS = {"hollywood": 2_000, "neighborhood": 500, "corporate": 1_300, "downtown": 1_000}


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


class Lawyer(NamedTuple):
    name: str
    fee: int
    takes_off: int


LAWYERS = {
    "public-defender": Lawyer("Public Defender", 0, 0),
    "small-firm": Lawyer("Small Firm", 2_500, 2),
    "large-firm": Lawyer("Large Firm", 5_000, 5),
    "dream-team": Lawyer("Dream Team", 10_000, 10),
}
