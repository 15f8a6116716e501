"""The story of a match, told at its end."""

from collections import Counter

from tiltboard.games.privilege.rules.board import favoured_in
from tiltboard.games.privilege.rules.open_squares import inner_squares_open
from tiltboard.games.privilege.rules.state import Sight
from tiltboard.games.privilege.schema.squares import INNER_SQUARES
from tiltboard.scene import Names, counted, listed


def story(sight: Sight, names: Names) -> list[str]:
    if not sight.state.squares:
        return ["The match ended before the board was laid."]
    deeds = Counter(
        (event.facts[1] if event.kind == "book" else event.kind, event.facts[0])
        for event in sight.events
    )

    def tallied(deed: str, verb: str, noun: str) -> list[str]:
        each = [
            f"{names[seat]} {verb} {counted(deeds[deed, seat], noun)}"
            for seat in (0, 1)
            if deeds[deed, seat]
        ]
        return [f"{listed(each)}."] if each else []

    return [
        _tilt(sight, names),
        *tallied("money", "found", "free move"),
        *(tallied("toll-paid", "paid", "toll") or ["Nobody paid a toll."]),
        *tallied("toll-waived", "passed free through", "closed square"),
        *tallied("share-given", "gave money to even the banks", "time"),
        *tallied("outranked", "gave way to a bigger bank", "time"),
        *tallied("change", "changed", "trait"),
    ]


def _tilt(sight: Sight, names: Names) -> str:
    state, of_all = sight.state, f"of its {INNER_SQUARES} inner squares"
    opened = [inner_squares_open(state.squares, first) for first in state.first_characters]
    if (favoured := favoured_in(state)) is None:
        return f"The board was even: {opened[0]} {of_all} were open to each player."
    return (
        f"The board was tilted toward {names[favoured]}, by chance alone: {max(opened)} {of_all} "
        f"were open to {names[favoured]} and {min(opened)} to {names[1 - favoured]}."
    )
