"""The nine contests by name, and which of them are Duels and Firefights."""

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
from tiltboard.games.city_escape.rules.contests.common import Outcome
from tiltboard.games.city_escape.rules.state import Contest, Table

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
