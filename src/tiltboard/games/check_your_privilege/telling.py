"""Check Your Privilege's events in sentences, and the story of a match."""

from tiltboard.games.check_your_privilege.naming import named
from tiltboard.games.check_your_privilege.parts import Deck
from tiltboard.games.check_your_privilege.scene import face_of
from tiltboard.games.check_your_privilege.state import Sight
from tiltboard.kernel import Event
from tiltboard.scene import Cue, Exhibit, Line, Linger, Names, Widget, counted, listed, reading_time
from tiltboard.scene.words import how_often, most_often

DISCARDS = {"loses": "loses", "hand": "discards", "duplicate": "already has that name, so loses"}


def tell(event: Event, deck: Deck, names: Names, ranked: bool = True) -> Line:
    text, cue = _told(event, deck, names, ranked)
    return Line(text, event.facts[0], cue)


def _told(event: Event, deck: Deck, names: Names, ranked: bool) -> tuple[str, Cue | None]:
    seat, *facts = event.facts
    who = names[seat]
    match event.kind, facts:
        case "draws", [count]:
            return f"{who} draws {counted(count, 'card') if count else 'nothing'}.", None
        case "took", [victim, card]:
            text = f"{who} takes {named(deck, [card])} from {names[victim]}, unseen by others."
            return text, None
        case "reshuffles", []:
            return "The discards are shuffled into a new Draw Pile.", None
        case "identity", [card]:
            text = f"{who} enters {named(deck, [card])}."
            return text, _held_up(deck, seat, card, f"{who} plays an Identity")
        case "buff", [card, identity]:
            text = f"{who} tucks {named(deck, [card])} under {named(deck, [identity])}."
            return text, _held_up(deck, seat, card, f"{who} plays a Buff")
        case "event", [card, victim]:
            at = "" if victim is None else f" at {names[victim]}"
            text = f"{who} plays {named(deck, [card])}{at}. {deck.cards[card].does}"
            return text, _held_up(deck, seat, card, f"{who} plays an Event{at}")
        case "discards", [why, cards]:
            return f"{who} {DISCARDS[why]} {named(deck, cards)}.", None
        case "gains", [giver, cards]:
            return f"{who} gets {named(deck, cards)} from {names[giver]}.", None
        case "salvages", [card]:
            return f"{who} takes back {named(deck, [card])}.", None
        case "ends", [vp]:
            return f"{who} ends the turn on {vp} VP.", None
        case "last-call", []:
            return f"Last call! {who} wins unless somebody steps in.", Linger(1)
        case "declines", []:
            return f"{who} lets it stand.", None
        case "stopped", [vp]:
            return f"{who} is down to {vp} VP, and play goes on.", Linger(1.5)
        case "won", [vp]:
            deed = "wins" if ranked else "ends the contest"
            return f"{who} {deed} with {vp} VP. The prize is exposure.", None
    raise LookupError(f"No words for {event}.")


def _held_up(deck: Deck, seat: int, name: str, heading: str) -> Exhibit:
    card = deck.cards[name]
    rule = card.does if name in deck.events else ""
    seconds = reading_time(card.text, rule) - 1.5 * (name not in deck.events)
    data = {"seat": seat, "heading": heading, "card": face_of(deck, name)}
    return Exhibit(Widget("held-up", "over", data), round(min(seconds, 8), 1))


def story(sight: Sight, names: Names, ranked: bool = True) -> list[str]:
    played, sentences = sight.facts("event"), []
    if played:
        who, most = most_often((seat for seat, *_ in played), names)
        keenest = f", and {who} played the most: {most}" * (ranked and most > 1)
        sentences.append(f"The table played {counted(len(played), 'Event')}{keenest}.")
    aimed = [victim for _seat, _card, victim in played if victim is not None]
    if aimed and ranked:
        who, most = most_often(aimed, names)
        sentences.append(f"The internet came for {who}{' most:' * (most > 1)} {how_often(most)}.")
    elif aimed:
        sentences.append(f"The internet came for somebody {how_often(len(aimed))}.")
    if stopped := [seat for seat, _vp in sight.facts("stopped")]:
        who = listed(names[seat] for seat in dict.fromkeys(stopped))
        sentences.append(f"The last call stopped {counted(len(stopped), 'win')}, for {who}.")
    if sight.result and sight.result.winners:
        end = f"{names[sight.result.winners[0]]} won the contest" if ranked else "The contest ended"
        sentences.append(f"{end}. Nothing else changed.")
    return sentences or ["The contest closed before anyone had posted."]
