"""The riots, the questions most missed, and questions from what happened at the tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tiltboard.authoring.analysis.lesson import Bar, Bars, Note, Talk, Topic
from tiltboard.authoring.analysis.played import Played
from tiltboard.authoring.analysis.study import facts
from tiltboard.games.diversecity.rules.events import (
    Answered,
    Cardjacked,
    Gained,
    Lost,
    PeaceRewarded,
    UnrestEnded,
)
from tiltboard.games.diversecity.rules.quizzes import QUIZ
from tiltboard.games.diversecity.rules.riots import PEACE_OR_RIOT
from tiltboard.games.diversecity.schema.glossary import GROUP_NAMES
from tiltboard.games.diversecity.schema.models import QuizCard
from tiltboard.kernel.questions import Answer
from tiltboard.scene import counted
from tiltboard.scene.text import how_often, in_quotes

MOST_MISSED = 8
AFTERMATH = (Gained, Lost, PeaceRewarded)


class Riot(NamedTuple):
    played: Played
    rioters: tuple[int, ...]
    gained: int
    lost: int
    not_own: tuple[int, ...]
    """The seats for which a bot chose, be it that time ran out."""


class Missed(NamedTuple):
    group: str
    card: QuizCard
    wrong: int
    asked: int


def riots_at(tables: Sequence[Played]) -> list[Riot]:
    riots = []
    for played in tables:
        seats = range(played.match.setup.players)
        choices = zip(*(played.answers(seat, PEACE_OR_RIOT.kind) for seat in seats), strict=False)
        for turn in played.match.past:
            happened = [event.facts for event in turn.events]
            for place, unrest in enumerate(happened, 1):
                if isinstance(unrest, UnrestEnded):
                    after = takewhile(lambda one: isinstance(one, AFTERMATH), happened[place:])
                    kinds = Counter(map(type, after))
                    not_own = tuple(one.seat for one in next(choices, ()) if one.by != "player")
                    riots.append(Riot(played, unrest.rioters, kinds[Gained], kinds[Lost], not_own))
    return riots


def most_missed(tables: Sequence[Played]) -> list[Missed]:
    """Only a person's own answers count: not a bot's, nor one given when time ran out."""
    rights: dict[tuple[str, str], list[bool]] = {}
    cards: dict[tuple[str, str], QuizCard] = {}
    for played in tables:
        steps = (step for turn in played.match.past for step in turn.steps)
        answers = (one for one in steps if isinstance(one, Answer) and one.question == QUIZ.kind)
        told = facts(played.match, Answered)
        for answer, answered in zip(answers, told, strict=False):
            if answer.by == "player":
                card = played.match.table.pack.quizzes[answered.group][answered.card]
                cards[answered.group, card.id] = card
                rights.setdefault((answered.group, card.id), []).append(answered.right)
    missed = [
        Missed(key[0], cards[key], given.count(False), len(given))
        for key, given in rights.items()
        if not all(given)
    ]
    return sorted(missed, key=lambda one: (-one.wrong, one.asked))


def topics(tables: Sequence[Played]) -> Iterator[Topic]:
    if tables:
        yield _cooperation(riots_at(tables), tables[0].match.setup.has("peace_reward"))
    if missed := most_missed(tables):
        yield Topic(
            "The questions most missed",
            f"People missed {counted(len(missed), 'different question')}. "
            "Answers by bots and time-outs are not counted.",
            notes=[
                Note(
                    f"{GROUP_NAMES[group]} quiz · "
                    f"asked {how_often(asked)}, missed {how_often(wrong)}",
                    card.text,
                    f"Answer: {card.answer.rstrip('.')}. {card.explanation}",
                    card.source,
                )
                for group, card, wrong, asked in missed[:MOST_MISSED]
            ],
        )


def _cooperation(riots: Sequence[Riot], reward: bool) -> Topic:
    title = "The riots: a cooperation game"
    lead = (
        "Riot alone and you gain a card, so each player is tempted. But if others give in too, "
        "you do worse than if everyone had kept the peace."
    )
    if not riots:
        return Topic(title, f"{lead} Nobody had to choose this time.")
    outcomes = (
        f"All at peace: {'all gain a card' if reward else 'nobody loses'}",
        "One rioter: gains a card",
        "Two rioters: both lose a card",
        "Three or more: everyone loses a card",
    )
    counts = Counter(min(len(riot.rioters), 3) for riot in riots)
    gained, lost = sum(riot.gained for riot in riots), sum(riot.lost for riot in riots)
    peace = f"held {how_often(counts[0])} out of {len(riots)}" if counts[0] else "never held"
    caption = f"The peace {peace}, and players gained {counted(gained, 'card')} and lost {lost}."
    if counts[0] == len(riots):
        caption = "Everyone kept the peace whenever they were asked, so no riot cost a card."
    bars = [
        Bar(label, counts[size], how_often(counts[size])) for size, label in enumerate(outcomes)
    ]
    small_print = "A player with no card loses none, and one with no room gains none."
    if not_own := sum(len(riot.not_own) for riot in riots):
        choices = sum(riot.played.match.setup.players for riot in riots)
        lead += f" Bots and time-outs made {not_own} of the {choices} choices here."
    return Topic(title, lead, Bars(caption, "How often", bars), small_print=small_print)


def talk(tables: Sequence[Played]) -> Iterator[Talk]:
    riots = riots_at(tables)
    if costly := [riot for riot in riots if riot.lost]:
        played, rioters, _gained, lost, not_own = max(costly, key=lambda riot: riot.lost)
        bots = sum(seat in not_own for seat in rioters)
        yield Talk(
            f"{played.where}, a riot by {len(rioters)} players cost {counted(lost, 'card')}, "
            "and nobody gained any." + f" A bot chose for {bots} of them." * bool(bots),
            "What would it have taken to trust each other?",
        )
    for riot in [riot for riot in riots if len(riot.rioters) == 1 and riot.gained][:1]:
        who = "a bot" if riot.rioters[0] in riot.not_own else "one player"
        yield Talk(
            f"{riot.played.where}, {who} rioted alone, and gained a card for it.",
            "If breaking the peace pays, is the problem the player or the rule?",
        )
    if takes := [(len(facts(one.match, Cardjacked)), place) for place, one in enumerate(tables)]:
        most, place = max(takes)
        if most:
            yield Talk(
                f"{tables[place].where}, {_cardjackers(tables[place])} cardjacked "
                f"{counted(most, 'card')}.",
                "A culture’s card can be earned by learning, or just taken. Does it matter which?",
            )
    for missed in most_missed(tables)[:1]:
        yield Talk(
            f"This question was missed {how_often(missed.wrong)}: {in_quotes(missed.card.text)}",
            "Where would you have had the chance to learn that? Who decides what gets taught?",
        )
    yield Talk("", "Which one rule would you change, so that helping each other pays?")


def _cardjackers(played: Played) -> str:
    notes = {played.credit(one.thief, [turn]).note for turn, one in played.events(Cardjacked)}
    if notes == {""}:
        return "players"
    return "bots" if notes <= {"bot", "timed out"} else "players and bots"
