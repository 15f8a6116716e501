"""Privilege's events in sentences, and the story of a match."""

from collections import Counter
from typing import NamedTuple

from tiltboard.games.privilege.analysis.replays import favoured_in
from tiltboard.games.privilege.rules.moves import inner_squares_open
from tiltboard.games.privilege.rules.state import Sight
from tiltboard.games.privilege.schema.checks import Contents
from tiltboard.games.privilege.schema.squares import INNER_SQUARES, NAMES, is_home
from tiltboard.kernel import Event
from tiltboard.scene import Cue, Dice, Flash, Line, Names, Walk, counted, listed


class Entry(NamedTuple):
    in_book: str
    in_log: str


ENTRIES = {
    "banked": Entry("Banked a free move", "banks the free move"),
    "earned": Entry("Earned while stuck", "is stuck and broke, and spends the turn earning 1"),
    "spent": Entry("Spent on a move", "spends 1 on another move"),
    "toll-paid": Entry("Toll paid", "is stuck, and pays a toll of 1"),
    "toll-received": Entry("Toll received", "collects the toll"),
    "share-given": Entry("Given to even the banks", "gives {} to even out the banks"),
    "share-received": Entry("Received to even the banks", "receives {}"),
}
MOVES = {
    "step": "moves from {} to {}",
    "toll": "passes from {} to the closed square {}",
    "back": "is stuck at {} with no money, and goes back to {}",
    "dice": "jumps from {} to {}",
    "gives-way": "gives way from {} to {}",
}


def piece_id(seat: int, index: int) -> str:
    return f"piece-{seat}-{index}"


def tell(event: Event, pack: Contents, names: Names, ranked: bool = True) -> Line:
    seat, *facts = event.facts
    cue: Cue | None = None
    match event.kind, facts:
        case "character", [character]:
            traits = listed(pack.values[value].text.lower() for value in character)
            deed = f"plays this character: {traits}"
        case "starts", []:
            deed = "moves first"
        case "move", [index, origin, target, how]:
            deed = MOVES[how].format(NAMES[origin], NAMES[target])
            deed += " and brings that piece home" if is_home(seat, target) else ""
            cue = Walk(piece_id(seat, index), [NAMES[target]], 0.7 if how == "dice" else 0.35)
        case "money", [square]:
            deed, cue = "finds money: a free move", Flash(NAMES[square], "Free move")
        case "book", [reason, amount, balance]:
            deed = f"{ENTRIES[reason].in_log.format(abs(amount))} (bank: {balance})"
            cue = Flash(f"seat-{seat}", f"{amount:+}", 0.3)
        case "share", [square]:
            deed = f"shares {NAMES[square]}, as the banks are equal"
        case "share-anyway", [square]:
            deed = f"shares {NAMES[square]}, as the house rule counts the banks as equal"
        case "toll-waived", []:
            deed, cue = "is stuck, but the toll is free", Flash(f"seat-{seat}", "Free toll", 0.3)
        case "outranked", [square, less, more]:
            deed = f"has {less} in the bank against {more}, and must leave {NAMES[square]}"
            cue = Flash(NAMES[square], f"{more} beats {less}", 0.9)
        case "roll", [roll, moved]:
            deed = f"rolls {roll}" + ("" if moved else ", but no square in reach is open")
            cue = Dice([roll])
        case "change", [old, new]:
            deed = (
                f"changes from {pack.values[old].text.lower()} to {pack.values[new].text.lower()}"
            )
            cue = Flash(f"seat-{seat}", pack.values[new].text, 0.9)
        case "pass", []:
            deed = "has no legal move, and passes"
        case "won", []:
            deed = "has every piece home" + ", and wins" * ranked
        case _:
            raise LookupError(f"No words for {event}.")
    return Line(f"{names[seat]} {deed}.", seat, cue)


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
