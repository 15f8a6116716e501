"""The words for schooling, places in the race, careers' needs, cars and sums of money."""

from tiltboard.games.life_as_a_black_man.art.symbols import AREAS, TYPES
from tiltboard.games.life_as_a_black_man.schema.effects import dollars

SCHOOLING = ("No college", "Some College", "College Degree")
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th")

REQUIREMENTS = {
    "some-college": "Some College",
    "degree": "a College Degree",
    **{name: f"the {sign.name} type" for name, sign in TYPES.items()},
    **{name: f"someone in {sign.name}" for name, sign in AREAS.items()},
}


SPEEDS = {
    "bucket": "half roll",
    "mid-size": "full roll",
    "sub-compact": "full roll",
    "suv": "double",
}


def signed(amount: int) -> str:
    return f"+{dollars(amount)}" if amount > 0 else dollars(amount)
