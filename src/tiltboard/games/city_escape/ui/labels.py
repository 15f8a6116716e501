"""The names, marks and one-line rules of contests, powers and cards."""

from typing import NamedTuple

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.schema.models import Character, Route

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}


class ContestLabel(NamedTuple):
    title: str
    icon: str
    gist: str
    how_to: str
    untimed: str = ""
    for_real: str = ""

    def on_screen(self, timed: bool) -> str:
        return self.how_to if timed else self.untimed or self.how_to


CONTEST_LABELS = {
    "blackjack": ContestLabel(
        "Blackjack Blitz",
        "spade",
        "Cards",
        "Draw toward 21 without going over. On equal totals, the quicker hand wins.",
        "Draw toward 21 without going over. On equal totals, fewer cards win.",
    ),
    "brute-strength": ContestLabel(
        "Brute Strength",
        "hand-fist",
        "Arm wrestling",
        "Hold to heave, and let go just short of the red. Get two heaves ahead to pin.",
        "Bid stamina in secret: the higher bid takes the heave. Get two heaves ahead to pin.",
        "Arm-wrestle for 30 seconds, elbows on the table. Stop if anything hurts.",
    ),
    "tic-tac-toe": ContestLabel(
        "Lumberjack Tic-Tac-Toe",
        "axe",
        "Three in a row",
        "Land three axes in a row. After three draws, both go back three spaces.",
    ),
    "hangman": ContestLabel(
        "Hangman",
        "pencil",
        "Words",
        "One sets a word. The other finds it before six misses finish the police sketch.",
    ),
    "spoons": ContestLabel(
        "Spoons for Sinners",
        "utensils",
        "Cards and a grab",
        "Collect three of a kind, then grab a spoon. Once one goes, grab too!",
        "Collect three of a kind, then grab a spoon. The worst hand goes without.",
    ),
    "button-click": ContestLabel(
        "Button Click",
        "mouse-pointer-click",
        "Fast fingers",
        "Press the red button as often as you can in five seconds.",
        "Each roll adds clicks, but a 1 jams the reader and loses them all. Stop in time.",
    ),
    "parkour": ContestLabel(
        "Parkour",
        "footprints",
        "Balance",
        "Hold left or right to stay upright on the car roofs. The last one up wins.",
        "A push topples a runner but bounces off a brace. A brace that nobody pushes slips.",
        "Stand on one foot, well clear of furniture. No pushing. The last one up wins.",
    ),
    "danger-dive": ContestLabel(
        "Danger Dive",
        "waves-horizontal",
        "Swimming",
        "Tap to swim up, and keep off the walls of the pipe. The farthest wins.",
        "Swim on by a roll, or surface. A roll below the stretch’s number sweeps you back.",
    ),
    "safe-crack": ContestLabel(
        "Safe Crack",
        "vault",
        "Timing",
        "Press the red button when the marker is on the notch. Open all three tumblers.",
        "Reach exactly 11 in three rolls, using each die’s face or its underside.",
    ),
}

POWER_NAMES = {
    "barge": "Barge",
    "nitro": "Nitro",
    "red-lights": "Red Lights",
    "lift": "Lift",
    "plan": "The Plan",
    "skeleton-key": "Skeleton Key",
    "none": "No power",
}


def power_of(character: Character) -> str:
    more = character.strength
    return {
        "barge": f"Move twice the die plus {more}. Rivals you catch or pass go back by the die.",
        "nitro": f"Move by the die. Now and for two more turns, each move goes {more} farther.",
        "red-lights": f"Halve a rival’s moves for two turns, then move by the die plus {more}.",
        "lift": f"Take a rival’s bonus card. They go back by the die; you go on by it plus {more}.",
        "plan": f"Turn up {more} movement cards, and play the one you like.",
        "skeleton-key": f"Keep a key for a second try at the safe. Move by the die plus {more}.",
        "none": "A King or an Ace does nothing.",
    }[character.power]


def card_name(card: str) -> str:
    rank = playing_cards.rank_of(card)
    return f"{RANK_NAMES.get(rank, rank)} of {SUIT_NAMES[card[-1]]}"


def meaning_of(card: str) -> str:
    rank = playing_cards.rank_of(card)
    if rank in playing_cards.BASE_MOVES:
        return f"Forward {playing_cards.BASE_MOVES[rank]}"
    return {
        playing_cards.WILD: "Wild: move 1 to 10",
        playing_cards.LOSE_TURN: "No move",
        playing_cards.NINE: "Forward 8, or a rival back 8",
        playing_cards.SWITCH: "Switch places",
    }.get(rank, "Your power")


def space_name(route: Route, space: int) -> str:
    if space >= route.last:
        return "the safe"
    kind = ": Duel" if space in route.duels else ": Firefight" * (space in route.firefights)
    return f"space {space}{kind}"
