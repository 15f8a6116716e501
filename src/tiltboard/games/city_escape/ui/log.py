"""The race in sentences."""

from tiltboard.games.city_escape.rules import playing_cards
from tiltboard.games.city_escape.rules.state import COLOURS
from tiltboard.games.city_escape.schema.models import Heist
from tiltboard.games.city_escape.ui.contest_log import tell_contest
from tiltboard.games.city_escape.ui.labels import (
    CONTEST_LABELS,
    POWER_NAMES,
    card_name,
    meaning_of,
    power_of,
)
from tiltboard.kernel import Event
from tiltboard.scene import Cue, Dice, Exhibit, Flash, Line, Linger, Names, Walk, Widget, listed

PLAYS = {"deck": "draws", "bonus": "plays their bonus card,", "plan": "settles on"}


def tell(event: Event, heist: Heist, names: Names, ranked: bool = True) -> Line:
    seat = event.facts[0]
    if event.kind == "won":
        return Line(f"{names[seat]} empties the safe{', and wins' * ranked}.", seat)
    text, cue = _in_the_race(event, heist, names) or tell_contest(event, names, ranked)
    return Line(text, seat, cue)


def _in_the_race(event: Event, heist: Heist, names: Names) -> tuple[str, Cue | None] | None:
    seat, *facts = event.facts
    who, panel = names[seat], f"seat-{seat}"
    match event.kind, facts:
        case "order", [order]:
            each = listed(f"{names[one]} ({COLOURS[one]})" for one in order)
            return f"The order of play is {each}.", Linger(1.5)
        case "picks", [character]:
            return f"{who} is {heist.characters[character].title}.", None
        case "reshuffles", []:
            return "The discards are shuffled into a new Main Deck.", None
        case "plays", [card, source, character]:
            title, detail, seconds = meaning_of(card), "", 1.5
            if playing_cards.rank_of(card) in playing_cards.POWER_RANKS:
                crook = heist.characters[character]
                title, detail, seconds = POWER_NAMES[crook.power], power_of(crook), 3.5
            text = f"{who} {PLAYS[source]} the {card_name(card)}. {title}."
            return text, _held_up(seat, [card], title, detail, seconds)
        case "plans", [turned]:
            text = f"{who} turns up {listed(f'the {card_name(card)}' for card in turned)}."
            return text, _held_up(seat, turned, "Pick a plan", "", 2)
        case "rolls", [face]:
            return f"{who} rolls {face}.", Dice([face])
        case "moves", [how, start, end]:
            return _move(seat, who, how, start, end)
        case "nitro", []:
            return f"{who} lights the nitro for two turns.", Flash(panel, "Nitro!")
        case "red-lights", [rival]:
            text = f"{who} turns every light red for {names[rival]}, for two turns."
            return text, Flash(f"seat-{rival}", "Red lights!")
        case "lifts", [rival, card]:
            return f"{who} lifts the {card_name(card)} from {names[rival]}.", Flash(panel, "Yoink!")
        case "cuts-key", []:
            return f"{who} cuts a skeleton key.", Flash(panel, "A key!")
        case "uses-key", []:
            return f"{who} uses a skeleton key for another try.", Flash(panel, "One more try")
        case "wins-contest", [name, card]:
            title = CONTEST_LABELS[name].title
            text = f"{who} wins {title}, and the {card_name(card)} for their next turn."
            detail = f"A bonus card for next turn: {meaning_of(card).lower()}."
            return text, _held_up(seat, [card], f"{who} wins", detail, 2.5)
        case "no-winner", [name]:
            return f"Nobody wins {CONTEST_LABELS[name].title}.", None
    return None


def _held_up(seat: int, held: list[str], title: str, detail: str, seconds: float) -> Exhibit:
    data = {"seat": seat, "cards": held, "title": title, "detail": detail}
    return Exhibit(Widget("drawn", "over", data), seconds)


def _move(seat: int, who: str, how: str, start: int, end: int) -> tuple[str, Cue | None]:
    if start == end:
        return f"{who} stays on space {end}.", None
    step = 1 if end > start else -1
    spaces = [end] if how == "switch" else range(start + step, end + step, step)
    path = [f"space-{space}" for space in spaces]
    far = abs(end - start)
    text = {
        "forward": f"{who} moves {far}, to space {end}.",
        "back": f"{who} goes back {far}, to space {end}.",
        "switch": f"{who} switches to space {end}.",
        "flee": f"{who} flees to the safe house.",
    }[how]
    return text, Walk(f"pawn-{seat}", path, round(0.6 + 0.06 * len(path), 2))
