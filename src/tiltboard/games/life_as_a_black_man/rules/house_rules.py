"""Three changes that the rulebook does not have, for a class to vote on."""

from collections.abc import Mapping

from tiltboard.games.life_as_a_black_man.rules.state import Setup
from tiltboard.games.life_as_a_black_man.rules.tariffs import LAWYERS, RENTS, Lawyer
from tiltboard.kernel import house_rule

HOUSE_RULES = (
    house_rule(
        "same_lawyer",
        "The same lawyer for all",
        "In court everyone gets the Small Firm lawyer for free, and nobody can buy a better one.",
    ),
    house_rule(
        "starting_car",
        "A starting car for all",
        "Everyone starts with a free used car, instead of having to buy one or take the bus.",
    ),
    house_rule(
        "no_rent",
        "No rent",
        "Nobody pays rent on Payday, wherever they live.",
    ),
)

STARTING_CAR = "mid-size"
_SAME_LAWYER = {"small-firm": LAWYERS["small-firm"]._replace(fee=0)}


def lawyers_of(setup: Setup) -> Mapping[str, Lawyer]:
    return _SAME_LAWYER if setup.has("same_lawyer") else LAWYERS


def rent_in(setup: Setup, area: str) -> int:
    return 0 if setup.has("no_rent") else RENTS.get(area, 0)
