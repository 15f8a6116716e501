"""This game's events in sentences."""

from typing import TypeAlias

from tiltboard.games.life_as_a_black_man.art.layout import COURT
from tiltboard.games.life_as_a_black_man.art.symbols import AREAS, KINDS, TYPES
from tiltboard.games.life_as_a_black_man.rules.careers import DEGREE
from tiltboard.games.life_as_a_black_man.rules.debt import ROLLS_TO_PAY
from tiltboard.games.life_as_a_black_man.rules.lawyers import LAWYERS
from tiltboard.games.life_as_a_black_man.rules.transportation import CARS, STILL_ROLLS
from tiltboard.games.life_as_a_black_man.schema.board import CHURCH_DOOR, Path
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.schema.effects import COURTS, dollars
from tiltboard.games.life_as_a_black_man.ui import cards
from tiltboard.games.life_as_a_black_man.ui.labels import ORDINALS, REQUIREMENTS, SCHOOLING, signed
from tiltboard.kernel import Event
from tiltboard.scene import (
    Card,
    Cue,
    Dice,
    Flash,
    Hold,
    Line,
    Linger,
    Names,
    Walk,
    counted,
    listed,
    reading_time,
)
from tiltboard.scene.text import highest_roll, in_quotes

Told: TypeAlias = tuple[str, Cue | None] | None


def tell(event: Event, pack: Contents, names: Names, ranked: bool = True) -> Line:
    seat, *facts = event.facts
    if event.kind == "highest-roll":
        return Line(highest_roll(names, seat, *facts), seat)
    if event.kind == "born":
        lives = [
            f"{name} is {TYPES[kind].name} and starts in {AREAS[start].name}."
            for name, (kind, start) in zip(names, facts[0], strict=True)
        ]
        return Line(" ".join(lives), None, Hold(cards.birth_card(facts[0]), 4 + len(names) / 2))
    if event.kind == "free":
        news = f"is {ORDINALS[facts[0] - 1]} to reach" if ranked else "reaches"
        return Line(f"{names[seat]} {news} Freedom.", seat, Flash("freedom", "Free!", 1.5))
    for chapter in (_of_moving, _of_cards, _of_money, _of_court):
        if told := chapter(event, pack, names[seat]):
            deed, cue = told
            return Line(f"{names[seat]}{'' if deed.startswith('’s') else ' '}{deed}", seat, cue)
    raise LookupError(f"No words for {event}.")


def _of_moving(event: Event, _pack: Contents, _name: str) -> Told:
    seat, *facts = event.facts
    match event.kind, facts:
        case "rolls", [face]:
            return f"rolls {face}.", Dice([face], 0.7, sides=4)
        case "waits", [count]:
            text = f"has no car, and waits for the bus ({count} of {STILL_ROLLS})."
            return text, Flash(f"seat-{seat}", "No car", 0.2)
        case "misses", [left]:
            more = f", with {left} more to miss" * bool(left)
            return f"misses a turn{more}.", Flash(f"seat-{seat}", "Misses a turn", 0.6)
        case "moves", [path, how, came_from, area, kind]:
            seconds = 0.9 if how == "sent" else round(0.2 + 0.16 * len(path), 2)
            return _move(path, how, came_from, area, kind), Walk(f"pawn-{seat}", path, seconds)
        case "blocked", [way]:
            return f"can go no farther {way}.", None
        case "ahead-already", []:
            return "is nearer Freedom already.", None
    return None


def _move(path: Path, how: str, came_from: str, area: str, kind: str) -> str:
    if how == "sent":
        return f"goes {'Downtown' if area == 'downtown' else 'to ' + AREAS[area].name}."
    if how != "rolled":
        return f"is moved {how} {counted(len(path), 'space')}."
    if path[-1] == CHURCH_DOOR:
        return "comes out of Church."
    into = f" into {AREAS[area].name}" * (area != came_from)
    return f"moves {len(path)}{into}{f', to a {KINDS[kind].name} space' if kind else ''}."


def _of_cards(event: Event, pack: Contents, name: str) -> Told:
    seat, *facts = event.facts
    panel = f"seat-{seat}"
    match event.kind, facts:
        case "draws", [deck, drawn, applies]:
            card = pack.cards[drawn]
            held = cards.action_card(name, deck, card, applies)
            return f"draws {card.title}. {card.text}", Hold(held, reading_time(card.text))
        case "refuses", []:
            return "walks away from a crime.", None
        case "opening", [drawn, lacks, offered]:
            career = pack.careers[drawn]
            text = f"hears of an opening: {career.title}, {dollars(career.salary)}."
            if offered:
                return text, Linger(4)
            needs = listed(REQUIREMENTS[need] for need in lacks)
            return f"{text} It needs {needs}.", Hold(cards.career_card(name, career, lacks), 4.5)
        case "hired", [career]:
            return f"starts work: {pack.careers[career].title}.", Flash(panel, "Hired", 0.7)
        case "wife-hired", [drawn]:
            career = pack.careers[drawn]
            text = f"’s wife starts work: {career.title}, {dollars(career.salary)}."
            return text, Hold(cards.career_card(f"{name}’s wife", career, ()), 4)
        case "declines", []:
            return "turns it down.", None
        case "loses-career", [career]:
            text = f"loses his career as {pack.careers[career].title}."
            return text, Flash(panel, "No career", 0.7)
        case "studies", [level]:
            text = f"now has {'a ' * (level == DEGREE)}{SCHOOLING[level]}."
            return text, Flash(panel, SCHOOLING[level], 0.7)
        case "marries", []:
            return "gets married.", Flash(panel, "Married", 0.7)
        case "wife-graduates", []:
            return "’s wife graduates.", None
        case "children", [count]:
            text = f"welcomes {'a child' if count == 1 else 'two children'}."
            return text, Flash(panel, "Family", 0.7)
        case "given-car", [car]:
            return f"is given a {CARS[car].name}.", Flash(panel, CARS[car].name, 0.7)
        case "breakdown", [car]:
            return f"’s {CARS[car].name} is off the road for good.", Flash(panel, "No car", 0.7)
    return None


def _of_money(event: Event, pack: Contents, name: str) -> Told:
    seat, *facts = event.facts
    panel = f"seat-{seat}"
    match event.kind, facts:
        case "money", [amount, balance]:
            text = f"{'collects' if amount > 0 else 'pays'} {dollars(abs(amount))}"
            return f"{text}, and has {dollars(balance)}.", Flash(panel, signed(amount))
        case "payday", [area, career, entries, balance]:
            slip = cards.payday_card(name, area, career and pack.careers[career], entries, balance)
            text = f"has a Payday of {slip.lines[-1].face}, and now has {dollars(balance)}."
            return text, Hold(slip, 4)
        case "deal", [sold, bought, net]:
            steps = [f"sells the {CARS[sold].name}"] if sold else []
            steps += [f"buys a {CARS[bought].name}"] if bought else []
            return f"{listed(steps)} ({signed(net)}).", Flash(panel, signed(net))
        case "in-debt", [owed, at_home]:
            clock = "The clock starts on leaving Neighborhood" if at_home else "Five rolls to pay"
            return f"is {dollars(owed)} in debt. {clock}.", Flash(panel, "In debt", 1)
        case "debt-roll", [count] if count > ROLLS_TO_PAY:
            return "is out of rolls to pay. The restart waits until he is out.", None
        case "debt-roll", [count]:
            return f"is on roll {count} in debt, of {ROLLS_TO_PAY} allowed.", None
        case "out-of-debt", []:
            return "is out of debt.", None
        case "restart", [owed, cleared]:
            fate = "The debt is written off." if cleared else "The debt comes too."
            body = f"{name} still owes {dollars(owed)} after five rolls. {fate}"
            card = Card("hood", "house", "Debt", "Back to Neighborhood", body=body)
            return f"has run out of rolls, and restarts. {fate}", Hold(card, 5)
    return None


def _of_court(event: Event, pack: Contents, name: str) -> Told:
    seat, *facts = event.facts
    match event.kind, facts:
        case "summoned", [court, offense]:
            text = f"appears in {COURTS[court]}, for offense number {offense}."
            return text, Walk(f"pawn-{seat}", [COURT], 1.2)
        case "retains", [lawyer]:
            hired = LAWYERS[lawyer]
            return f"is defended by the {hired.name}, for {dollars(hired.fee)}.", Linger(5)
        case "assigned", [lawyer]:
            return f"is defended by the {LAWYERS[lawyer].name} for free, like everyone.", Linger(5)
        case "rolls-verdict", [face, full, reduced]:
            cut = f", which the lawyer cuts to {reduced}" * (reduced < full)
            return f"rolls {face}: a term of {full}{cut}.", Dice([face], 1.5, sides=4)
        case "pleads", [card, term]:
            return f"uses {in_quotes(pack.cards[card].title)}, and the term falls to {term}.", None
        case "verdict", [court, offense, outcome, term]:
            card = cards.verdict_card(name, court, offense, outcome, term)
            return f"hears the verdict. {card.text}.", Hold(card, 5)
        case "leaves-court", [space]:
            return "leaves court.", Walk(f"pawn-{seat}", [space], 0.9)
        case "released", []:
            return "has served the sentence, and is released.", None
    return None
