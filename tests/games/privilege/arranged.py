"""Reading a match of Privilege in tests."""

from collections import Counter

import tiltboard
from tiltboard.games.privilege.schema.squares import NAMES


def pieces(match, seat):
    return sorted(NAMES[piece.at] for piece in match.state.players[seat].pieces)


def banks(match):
    return tuple(player.bank for player in match.state.players)


def targets(match):
    return {choice.split("-")[-1] for choice in match.choices}


def opened(seed, **options):
    return tiltboard.new_match("privilege", seed=seed, options=options).view(None)


def kinds_of_square(state):
    first, second = state["first_characters"]
    matched = {(True, True): "both", (True, False): 0, (False, True): 1, (False, False): "neither"}
    return Counter(
        matched[mark in first, mark in second] if "-" in mark else mark for mark in state["squares"]
    )
