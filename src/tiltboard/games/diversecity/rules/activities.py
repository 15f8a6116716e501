"""What the whole table takes part in: the quiz, the riot and the vote."""

from collections import Counter
from itertools import takewhile

from tiltboard.games.diversecity.rules.holdings import gain_card, lose_cards
from tiltboard.games.diversecity.rules.state import Quiz, Sight, Table
from tiltboard.games.diversecity.schema.models import GROUPS, LETTERS
from tiltboard.kernel import Chance, Question

PEACE = "peace"
RIOT = "riot"


def attempt_quiz(table: Table, skill: float, luck: Chance) -> str:
    quiz = table.state.quiz
    assert quiz is not None
    right = LETTERS[quiz.choices.index(table.pack.quizzes[quiz.group][quiz.card].answer)]
    if luck.happens(skill):
        return right
    return luck.pick(LETTERS[: len(quiz.choices)].replace(right, ""))


QUIZ = Question("quiz", settle=attempt_quiz)
PEACE_OR_RIOT = Question("riot")
LOOT = Question("loot")
VOTE = Question("vote")


def quiz(table: Table, seat: int, group: str) -> None:
    state, deck = table.state, table.pack.quizzes[group]
    name = table.turn_up(list(deck), state.quizzes_used[group], f"quiz-{group}", seat)
    card = deck[name]
    choices = tuple(
        card.fixed_choices or table.shuffled([card.answer, *card.wrong], "choices", seat)
    )
    state.quiz = Quiz(group, name, choices)
    table.emit("asked", seat, group, name)
    given = LETTERS.index(table.ask(seat, QUIZ, tuple(LETTERS[: len(choices)])))
    state.quiz = None
    right = choices[given] == card.answer
    table.emit("answered", seat, group, name, choices, given, right)
    if right:
        gain_card(table, seat, group)


def riot(table: Table, seat: int) -> None:
    everyone, in_turn = range(table.setup.players), (seat, *table.others(seat))
    table.emit("unrest", seat)
    if table.setup.has("open_riots"):
        rioters = choose_openly(table, in_turn)
    else:
        choices = table.ask_all(PEACE_OR_RIOT, dict.fromkeys(everyone, (PEACE, RIOT)))
        rioters = tuple(each for each in everyone if choices[each] == RIOT)
    table.emit("riot", seat, rioters)
    if len(rioters) >= 3:
        lose_cards(table, everyone)
    elif len(rioters) == 2:
        lose_cards(table, rioters)
    elif rioters:
        take_any_card(table, rioters[0])
    elif table.setup.has("peace_reward"):
        table.emit("peace-reward", seat)
        for each in in_turn:
            take_any_card(table, each, PEACE)


def choose_openly(table: Table, in_turn: tuple[int, ...]) -> tuple[int, ...]:
    """Each is told who has rioted so far, and who is still to choose. Returns the rioters."""
    rioters: tuple[int, ...] = ()
    for place, seat in enumerate(in_turn, 1):
        choice = table.ask(seat, PEACE_OR_RIOT, (PEACE, RIOT), rioters, in_turn[place:])
        table.emit("declares", seat, choice)
        if choice == RIOT:
            rioters += (seat,)
    return tuple(sorted(rioters))


def declared(sight: Sight) -> dict[int, str]:
    """The choices so far, while an open riot is being decided."""
    if PEACE_OR_RIOT.kind not in sight.waiting.values():
        return {}
    latest = takewhile(lambda event: event.kind == "declares", reversed(sight.events))
    return {event.facts[0]: event.facts[1] for event in latest}


def take_any_card(table: Table, seat: int, *about: str) -> None:
    stack, player = table.state.stack, table.state.players[seat]
    if within_reach := [one for one in GROUPS if stack[one] and player.can_keep(one)]:
        gain_card(table, seat, table.ask(seat, LOOT, within_reach, *about))


def vote(table: Table, reader: int, card: str) -> bool:
    """Returns whether the reader foresaw who would get the most votes."""
    seats = {f"seat-{seat}": seat for seat in range(table.setup.players)}
    table.state.vote = card
    table.emit("vote", reader, card)
    answers = table.ask_all(VOTE, dict.fromkeys(seats.values(), seats))
    table.state.vote = None
    picks = tuple(seats[answers[seat]] for seat in seats.values())
    votes = Counter(pick for seat, pick in enumerate(picks) if seat != reader)
    most = tuple(sorted(seat for seat, count in votes.items() if count == max(votes.values())))
    table.emit("voted", reader, card, picks, most)
    return picks[reader] in most
