"""Privilege's events in sentences."""

from tiltboard.games.privilege.schema.models import Contents
from tiltboard.games.privilege.schema.squares import NAMES, is_home
from tiltboard.games.privilege.ui.labels import ENTRIES, piece_id
from tiltboard.kernel import Event
from tiltboard.scene import Cue, Dice, Flash, Line, Names, Walk, listed

MOVES = {
    "step": "moves from {} to {}",
    "toll": "passes from {} to the closed square {}",
    "back": "is stuck at {} with no money, and goes back to {}",
    "dice": "jumps from {} to {}",
    "gives-way": "gives way from {} to {}",
}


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
