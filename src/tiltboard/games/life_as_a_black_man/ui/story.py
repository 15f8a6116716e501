"""Looking back: each life as a timeline, and the match in a few sentences."""

from collections import Counter

from tiltboard.games.life_as_a_black_man.art.symbols import AREAS, TYPES
from tiltboard.games.life_as_a_black_man.rules.state import Sight
from tiltboard.games.life_as_a_black_man.rules.transportation import CARS
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.schema.effects import dollars
from tiltboard.games.life_as_a_black_man.ui.labels import SCHOOLING
from tiltboard.kernel import Event
from tiltboard.scene import Chip, Names, counted, listed

MOST_MOMENTS = 10


def timeline(sight: Sight, seat: int) -> list[Chip]:
    player = sight.state.players[seat]
    if not player.type:
        return []
    kind = TYPES[player.type]
    moments = [
        moment
        for event in sight.events
        if event.facts[0] == seat and (moment := _moment(event, sight.pack))
    ]
    # A long life drops its earliest jobs and cars first, as later ones replace them.
    for icon in ("briefcase", "car", "scale", "church"):
        for moment in [one for one in moments if one.icon == icon][:-1]:
            if len(moments) > MOST_MOMENTS:
                moments.remove(moment)
    start = Chip(kind.icon, f"{kind.name}, in {AREAS[player.start].name}", "downtown")
    return [start, *moments[-MOST_MOMENTS:]]


def _moment(event: Event, pack: Contents) -> Chip | None:
    match event.kind, event.facts[1:]:
        case "studies", [level]:
            return Chip("graduation-cap", SCHOOLING[level], "university")
        case "hired", [career]:
            return Chip("briefcase", pack.careers[career].title, "career")
        case "marries", []:
            return Chip("heart", "Married", "life")
        case "children", [count]:
            return Chip("users", "A child" if count == 1 else "Two children", "life")
        case ("deal", [_, str(car), _]) | ("given-car", [car]):
            return Chip("car", CARS[car].name, "corporate")
        case "moves", [_, _, came_from, "church" | "corporate" as area, _] if came_from != area:
            return Chip(AREAS[area].icon, AREAS[area].name, area)
        case "verdict", [_, _, "sentence", term]:
            return Chip("lock", f"Prison, {counted(term, 'roll')}", "prison")
        case "verdict", [_, _, outcome, _]:
            return Chip(
                "scale", "Probation" if outcome == "probation" else "Cleared in court", "court"
            )
        case "restart", _:
            return Chip("house", "Restarted by debt", "hood")
        case "free", _:
            return Chip("sun", "Freedom", "career")
    return None


def story(sight: Sight, names: Names, ranked: bool = True) -> list[str]:
    state, sentences = sight.state, []
    if state.free and ranked:
        first = state.players[state.free[0]]
        sentences.append(f"{names[state.free[0]]} reached Freedom from {AREAS[first.start].name}.")
    elif state.free:
        starts = sorted({AREAS[state.players[seat].start].name for seat in state.free})
        sentences.append(f"Freedom was reached from {listed(starts)}.")
    drawn = Counter(deck for _seat, deck, *_ in sight.facts("draws"))
    if met := [
        counted(drawn[deck], f"{deck.title()} card") for deck in ("racism", "police") if drawn[deck]
    ]:
        sentences.append(f"The table drew {listed(met)}.")
    paid = {heading: -state.ledger.get(heading, 0) for heading in ("rent", "children", "lawyers")}
    if costs := [f"{dollars(amount)} on {heading}" for heading, amount in paid.items() if amount]:
        sentences.append(
            f"It spent {listed(costs)}." if met else f"The table spent {listed(costs)}."
        )
    for setback, words in (("restart", "was sent back by debt"), ("released", "served a sentence")):
        if seats := sorted({seat for seat, *_ in sight.facts(setback)}):
            verb = words.replace("was", "were") if len(seats) > 1 else words
            sentences.append(f"{listed(names[seat] for seat in seats)} {verb}.")
    return sentences or ["These lives had hardly begun."]
