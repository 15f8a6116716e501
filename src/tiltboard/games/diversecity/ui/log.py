"""DiverseCity's events in sentences."""

import re

from tiltboard.games.diversecity.schema.city import City
from tiltboard.games.diversecity.schema.glossary import GROUP_NAMES, KEPT_TERMS
from tiltboard.games.diversecity.ui import cards
from tiltboard.kernel import Event
from tiltboard.scene import Cue, Dice, Flash, Hold, Line, Linger, Names, Walk, listed, reading_time
from tiltboard.scene.text import highest_roll, in_quotes

HELD_UP = {
    "prison": "is in Prison",
    "impound": "is stuck in the Impound Yard",
    "accident": "is held up by an accident",
}


def tell(event: Event, city: City, names: Names, ranked: bool = True) -> Line:
    seat = event.facts[0]
    if event.kind == "won":
        wins = ", and wins" * ranked
        return Line(f"{names[seat]} is back at Start/Finish with the cards{wins}.", seat)
    text, cue = _in_the_street(event, city, names) or _of_cards(event, city, names)
    return Line(text, seat, cue)


def _in_the_street(event: Event, city: City, names: Names) -> tuple[str, Cue | None] | None:
    seat, *facts = event.facts
    who, pawn, panel = names[seat], f"pawn-{seat}", f"seat-{seat}"
    match event.kind, facts:
        case "highest-roll", [totals]:
            return highest_roll(names, seat, totals), None
        case "rolls", [faces]:
            return f"{who} rolls {sum(faces)}.", Dice(faces)
        case "drives", [path]:
            walk = Walk(pawn, path, round(0.4 + 0.13 * len(path), 2))
            return f"{who} drives to {city.names[path[-1]]}.", walk
        case "goes-to", [space]:
            return f"{who} goes to {city.names[space]}.", Walk(pawn, [space], 0.9)
        case "parks", []:
            return f"{who} has been sent on five times, and parks here.", None
        case "hate-crime", [perpetrator] if perpetrator:
            return f"{who} is found guilty of a hate crime.", None
        case "hate-crime", _:
            return f"{who} is the victim of a hate crime, with no penalty.", None
        case "held-up", [reason]:
            text = f"{who} {HELD_UP[reason]}, and will miss a turn."
            return text, Flash(panel, "Misses a turn", 1)
        case "misses", []:
            return f"{who} misses this turn.", Flash(panel, "Sits out", 0.8)
        case "demands", [victim, group]:
            text = f"{who} cardjacks {names[victim]}, demanding the {GROUP_NAMES[group]} card."
            return text, Flash(f"seat-{victim}", "Cardjack!", 1.4)
        case "takes", [victim, group]:
            name = GROUP_NAMES[group]
            return f"{who} takes it from {names[victim]}.", Flash(f"seat-{victim}", f"− {name}", 1)
    return None


def _of_cards(event: Event, city: City, names: Names) -> tuple[str, Cue | None]:
    seat, *facts = event.facts
    who, panel = names[seat], f"seat-{seat}"
    match event.kind, facts:
        case "asked", [group, name]:
            quiz = city.quizzes[group][name]
            seconds = reading_time(quiz.text, quiz.answer, *quiz.wrong)
            return f"{who} is asked: {quiz.text}", Linger(seconds)
        case "answered", [group, name, choices, given, right]:
            quiz = city.quizzes[group][name]
            verdict = "Right" if right else f"The answer is {quiz.answer}"
            text = f"{who} says {in_quotes(choices[given])}. {verdict}. {quiz.explanation}".strip()
            card = cards.answer_card(who, group, quiz, choices[given])
            if card.sources:
                text += f" Source: {listed(_site(source) for source in card.sources)}."
            return text, Hold(card, reading_time(quiz.answer, quiz.explanation))
        case "gains", [group]:
            name = GROUP_NAMES[group]
            return f"{who} gains the {name} card.", Flash(panel, f"+ {name}", 0.8)
        case "loses", [group]:
            name = GROUP_NAMES[group]
            return f"{who} gives up the {name} card.", Flash(panel, f"− {name}", 0.6)
        case "cannot-keep", [group]:
            return f"{who} has a duplicate already, so the card goes to the stack.", None
        case "stack-empty", [group]:
            return f"The stack has no {GROUP_NAMES[group]} card left for {who}.", None
        case "keeps", []:
            return f"{who} draws a card and keeps it face down.", Flash(panel, "Face down", 1.2)
        case "kept", [name]:
            term = KEPT_TERMS[city.cards[name].kind]
            return f"Only you know: it is {term.name}, which {term.note}.", None
        case "plays", [name]:
            card = cards.city_card(city.cards[name])
            return f"{who} turns over {card.title}.", Hold(card, 3)
        case "reads", [name]:
            card = cards.city_card(city.cards[name])
            return f"{who} reads: {card.text}", Hold(card, reading_time(card.text))
        case "unrest", []:
            return "Everyone must choose peace or riot.", Linger(2)
        case "declares", [choice]:
            return f"{who} openly chooses {choice}.", Flash(panel, choice.capitalize(), 0.8)
        case "peace-reward", []:
            return "As a reward for the peace, everyone may take a card.", None
        case "riot", [rioters]:
            card = cards.riot_card(names, rioters)
            return card.text, Hold(card, 5)
        case "vote", [name]:
            question = city.cards[name].text
            return f"{who} asks the table: {question}", Linger(reading_time(question))
        case "voted", [name, picks, most]:
            card = cards.count_card(names, seat, city.cards[name], picks, most)
            return f"{card.title}. {card.footnote}", Hold(card, 4 + len(picks) / 2)
    raise LookupError(f"No words for {event}.")


def _site(source: str) -> str:
    address = re.match(r"https?://(?:www\.)?([^/?#]+)", source)
    return address[1] if address else source
