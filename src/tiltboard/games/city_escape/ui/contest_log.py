"""Contests in sentences, each with the screen that shows how its round came out."""

from typing import Any

from tiltboard.games.city_escape.rules.contests import button_click
from tiltboard.games.city_escape.rules.contests.catalog import SAFE_CRACK
from tiltboard.games.city_escape.rules.contests.tic_tac_toe import MARKS, line_in
from tiltboard.games.city_escape.rules.playing_cards import blackjack_total
from tiltboard.games.city_escape.rules.state import BLANK, revealed
from tiltboard.games.city_escape.ui.contest_screens import Scoreboard, screen, stamina_left
from tiltboard.games.city_escape.ui.labels import CONTEST_LABELS
from tiltboard.kernel import Event
from tiltboard.scene import Countdown, Cue, Dice, Exhibit, Names, counted, listed

UNITS = {"parkour": "step", "danger-dive": "metre"}
SECONDS = {"heaved": 1.8, "clicked": 1.8, "grid": 2.0}
USUAL_SECONDS = 3.2


def tell_contest(event: Event, names: Names, ranked: bool) -> tuple[str, Cue | None]:
    seat, *facts = event.facts
    who = names[seat]
    match event.kind, facts:
        case "contest", [name, _seats] if name == SAFE_CRACK:
            return f"{who} steps up to the safe.", None
        case "contest", [name, seats]:
            rivals = listed(names[other] for other in seats[1:])
            return f"{who} takes on {rivals} at {CONTEST_LABELS[name].title}.", None
        case "go", [name, number, for_real]:
            how = " for real" if for_real else f", round {number}" * (number > 1)
            return f"{CONTEST_LABELS[name].title}{how}: go!", Countdown()
        case "highest-roll", [totals]:
            rolls = listed(f"{face} for {names[other]}" for other, face in totals)
            return f"The die breaks the tie: {rolls}.", Dice([face for _seat, face in totals], 1.8)
        case "sets-word", [length]:
            return f"{who} sets a word of {counted(length, 'letter')}.", None
        case "guesses", [letter, pattern]:
            found = " ".join(pattern.upper()) if letter in pattern else "a miss"
            return f"{who} tries {letter.upper()}: {found}.", None
        case "grabs", []:
            return f"{who} has a spoon.", None
        case "runs-out", []:
            return "The deck has run out. Any spoon is anyone’s.", None
    scoreboard = Scoreboard(*facts[0])
    verdict, details = _round(event.kind, scoreboard, facts[1:], names, ranked)
    shown = screen(scoreboard, "result", verdict=verdict, **details)
    return verdict, Exhibit(shown, SECONDS.get(event.kind, USUAL_SECONDS))


def _round(
    kind: str, scoreboard: Scoreboard, facts: list[Any], names: Names, ranked: bool
) -> tuple[str, Any]:
    seats, scores = scoreboard.seats, scoreboard.scores
    match kind, facts:
        case "showdown", [hands, best]:
            return _showdown(scoreboard, hands, best, names)
        case "heaved", [force, spent]:
            one, other = force
            outcome = "Neither gives" if one == other else f"{names[seats[other > one]]} gains"
            details = {"force": force, "stamina": stamina_left(spent)}
            return f"{outcome}: {max(force)} against {min(force)}.", details
        case "grid", [grid]:
            line = line_in(grid)
            winner = line and names[seats[MARKS.index(grid[line[0]])]]
            text = (
                f"{winner} has three in a row." if line else f"Game {scoreboard.round} is a draw."
            )
            return text, {"grid": grid, "line": line}
        case "word", [setter, guesser, word, guessed]:
            pattern = revealed(word, guessed)
            outcome = "misses" if BLANK in pattern else "finds"
            details = {"setter": setter, "guesser": guesser, "pattern": pattern, "guessed": guessed}
            return f"{names[guesser]} {outcome} the word: {word.upper()}.", details | {"word": word}
        case "spoonless", [loser, hands]:
            circle = [
                {"seat": seat, "hand": hand, "fresh": [], "queue": 0, "has_spoon": seat != loser}
                for seat, hand in hands
            ]
            return f"No spoon for {names[loser]}, who is out.", {"circle": circle}
        case "clicked", [seat, rolls]:
            jammed = "jams the reader" * (button_click.JAM in rolls)
            outcome = jammed or f"makes {counted(scores[seat], 'click')}"
            return f"{names[seat]} {outcome}.", {"up": seat, "rolls": rolls}
        case "scores", []:
            order = sorted(seats, key=lambda seat: -scores[seat] if ranked else seat)
            unit = UNITS[scoreboard.name]
            return f"{listed(f'{names[one]} {counted(scores[one], unit)}' for one in order)}.", {}
        case "jostled", [moves, wobbles]:
            did = [f"{names[seat]} {_jostle(move, names)}" for seat, move in moves]
            slips = listed(names[seat] for seat in wobbles) if wobbles else "nobody"
            return f"{listed(did)}. Footing is lost by {slips}.", {"wobbles": wobbles}
        case "swam", [rolls]:
            did = [f"{names[seat]} {_stroke(face, scoreboard.round)}" for seat, face in rolls]
            return f"{listed(did)}.", {}
        case "safe", [opened, rolls]:
            text = "The safe swings open!" if opened else "The alarm goes off!"
            return text, {"opened": opened, "rolls": rolls, "up": seats[0]}
    raise LookupError(f"No words for {kind}.")


def _showdown(
    scoreboard: Scoreboard, held: list[list[str]], best: list[int], names: Names
) -> tuple[str, Any]:
    totals = list(map(blackjack_total, held))
    hands = [
        {"seat": seat, "cards": cards, "total": total, "stands": True}
        for seat, cards, total in zip(scoreboard.seats, held, totals, strict=True)
    ]
    if not best:
        text = "Both are bust."
    elif totals[0] != totals[1]:
        own = totals[scoreboard.seats.index(best[0])]
        other = sum(totals) - own
        text = f"{names[best[0]]} has {own}, against {'a bust' if other > 21 else other}."
    else:
        first = f", and {names[best[0]]} got there first" * (len(best) == 1)
        text = f"Both have {totals[0]}{first}."
    return text, {"hands": hands}


def _jostle(move: str, names: Names) -> str:
    verb, _colon, target = move.partition(":")
    return f"pushes {names[int(target)]}" if target else f"{verb}s"


def _stroke(face: int | None, stretch: int) -> str:
    if face is None:
        return "surfaces"
    return f"swims {face} more" if face >= stretch else f"rolls {face} and is swept back"
