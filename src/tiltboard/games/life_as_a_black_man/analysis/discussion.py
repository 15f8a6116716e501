"""The findings behind the cards that came up, and questions from what happened at the tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tiltboard.authoring.analysis.lesson import Note, Talk, Topic
from tiltboard.authoring.analysis.played import Played
from tiltboard.games.life_as_a_black_man.art.symbols import KINDS
from tiltboard.games.life_as_a_black_man.rules.events import Drew, HiredLawyer, Restarted, Waited
from tiltboard.games.life_as_a_black_man.rules.lawyers import LAWYERS
from tiltboard.games.life_as_a_black_man.schema.contents import Contents
from tiltboard.games.life_as_a_black_man.schema.effects import dollars
from tiltboard.games.life_as_a_black_man.schema.models import ActionCard
from tiltboard.kernel.events import F
from tiltboard.scene import counted
from tiltboard.scene.text import how_often, in_quotes

HARMS = ("pay", "back", "miss", "lose-career", "breakdown", "court")
"""Some Racism cards tell of help, which nobody would wish away."""


def _all(tables: Sequence[Played], kind: type[F]) -> list[tuple[Played, int, F]]:
    """Each event of a kind, after its table and its turn."""
    return [(played, turn, one) for played in tables for turn, one in played.events(kind)]


def _card(played: Played, draw: Drew) -> ActionCard:
    pack: Contents = played.match.table.pack
    return pack.cards[draw.card]


def findings(tables: Sequence[Played]) -> Iterator[Topic]:
    """A finding with no source is left out, as nobody could check it."""
    cards = [(draw.deck, _card(played, draw)) for played, _turn, draw in _all(tables, Drew)]
    drawn = Counter(
        (deck, card.title, card.finding, card.source)
        for deck, card in cards
        if card.finding and card.source
    )
    if drawn:
        yield Topic(
            "Behind the cards",
            "The game’s odds are made up, but each of these cards echoes a reported finding.",
            notes=[
                Note(f"{KINDS[deck].name} card · drawn {how_often(times)}", title, finding, source)
                for (deck, title, finding, source), times in drawn.most_common()
            ],
        )


def _harms(card: ActionCard) -> bool:
    return any(effect.name in HARMS for effect in card.branches[0])


def talk(tables: Sequence[Played]) -> Iterator[Talk]:
    racism = [
        (played, turn, draw)
        for played, turn, draw in _all(tables, Drew)
        if draw.deck == "racism" and _harms(_card(played, draw))
    ]
    for played, turn, draw in racism[:1]:
        yield Talk(
            f"{played.where}, {played.who(draw.seat, turn)} drew this Racism card: "
            f"{in_quotes(_card(played, draw).text)}",
            "Could any choice have kept that card away? Who would have the power to?",
        )
    yield from _court(tables)
    waits = defaultdict(list)
    for place, played in enumerate(tables):
        for turn, wait in played.events(Waited):
            waits[place, wait.seat].append(turn)
    if waits:
        (place, seat), turns = max(waits.items(), key=lambda one: len(one[1]))
        played = tables[place]
        yield Talk(
            f"{played.where}, {played.who(seat, *turns)} spent {counted(len(turns), 'turn')} stuck "
            "Downtown with no car.",
            "Where else does being short of money cost a person time?",
        )
    for played, turn, restart in _all(tables, Restarted)[:1]:
        who = played.who(restart.seat, turn)
        yield Talk(
            f"{played.where}, a debt of {dollars(restart.owed)} made {who} start again.",
            "How much of that was choice, and how much was the rules and the dice?",
        )
    yield Talk("", "What does a game like this leave out of a real life, good and bad?")


def _court(tables: Sequence[Played]) -> Iterator[Talk]:
    hired = _all(tables, HiredLawyer)
    if not hired:
        return
    fees = [LAWYERS[hire.lawyer].fee for _played, _turn, hire in hired]
    played, turn, dearest = hired[fees.index(max(fees))]
    who = played.who(dearest.seat, turn)
    name, fee, takes_off = LAWYERS[dearest.lawyer]
    happened = (
        f"{played.where}, {who} paid {dollars(fee)} for the {name}, which takes "
        f"{takes_off} off a verdict. The free Public Defender takes off nothing."
        if fee
        else f"{played.where}, {who} faced court with the free {name}, who takes "
        "nothing off a verdict. A paid lawyer would have."
    )
    yield Talk(happened, "Should money be able to change what happens in court?")
