"""The findings behind the cards that came up, and questions from what happened at the tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from tiltboard.authoring.analysis.lesson import Note, Talk, Topic
from tiltboard.authoring.analysis.played import Played
from tiltboard.games.life_as_a_black_man.art.symbols import KINDS
from tiltboard.games.life_as_a_black_man.rules.lawyers import LAWYERS
from tiltboard.games.life_as_a_black_man.schema.effects import dollars
from tiltboard.games.life_as_a_black_man.schema.models import ActionCard
from tiltboard.scene import counted
from tiltboard.scene.text import how_often, in_quotes

HARMS = ("pay", "back", "miss", "lose-career", "breakdown", "court")
"""Some Racism cards tell of help, which nobody would wish away."""


def _all(tables: Sequence[Played], kind: str) -> list[tuple[Played, int, tuple[Any, ...]]]:
    return [(played, *one) for played in tables for one in played.events(kind)]


def _draws(tables: Sequence[Played]) -> list[tuple[Played, int, int, str, ActionCard]]:
    return [
        (played, turn, seat, deck, played.match.table.pack.cards[name])
        for played, turn, (seat, deck, name, _applies) in _all(tables, "draws")
    ]


def findings(tables: Sequence[Played]) -> Iterator[Topic]:
    """A finding with no source is left out, as nobody could check it."""
    drawn = Counter(
        (deck, card.title, card.finding, card.source)
        for *_, deck, card in _draws(tables)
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


def talk(tables: Sequence[Played]) -> Iterator[Talk]:
    racism = [
        (played, turn, seat, card)
        for played, turn, seat, deck, card in _draws(tables)
        if deck == "racism" and any(effect.name in HARMS for effect in card.branches[0])
    ]
    for played, turn, seat, card in racism[:1]:
        yield Talk(
            f"{played.where}, {played.who(seat, turn)} drew this Racism card: "
            f"{in_quotes(card.text)}",
            "Could any choice have kept that card away? Who would have the power to?",
        )
    yield from _court(tables)
    waits = defaultdict(list)
    for place, played in enumerate(tables):
        for turn, (seat, _rolls) in played.events("waits"):
            waits[place, seat].append(turn)
    if waits:
        (place, seat), turns = max(waits.items(), key=lambda one: len(one[1]))
        played = tables[place]
        yield Talk(
            f"{played.where}, {played.who(seat, *turns)} spent {counted(len(turns), 'turn')} stuck "
            "Downtown with no car.",
            "Where else does being short of money cost a person time?",
        )
    for played, turn, (seat, owed, _cleared) in _all(tables, "restart")[:1]:
        yield Talk(
            f"{played.where}, a debt of {dollars(owed)} made {played.who(seat, turn)} start again.",
            "How much of that was choice, and how much was the rules and the dice?",
        )
    yield Talk("", "What does a game like this leave out of a real life, good and bad?")


def _court(tables: Sequence[Played]) -> Iterator[Talk]:
    hired = _all(tables, "retains")
    if not hired:
        return
    played, turn, (seat, lawyer) = max(hired, key=lambda one: LAWYERS[one[2][1]].fee)
    who = played.who(seat, turn)
    name, fee, takes_off = LAWYERS[lawyer]
    happened = (
        f"{played.where}, {who} paid {dollars(fee)} for the {name}, which takes "
        f"{takes_off} off a verdict. The free Public Defender takes off nothing."
        if fee
        else f"{played.where}, {who} faced court with the free {name}, who takes "
        "nothing off a verdict. A paid lawyer would have."
    )
    yield Talk(happened, "Should money be able to change what happens in court?")
