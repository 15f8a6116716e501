"""The quiz at a landmark."""

from tiltboard.games.diversecity.rules.ethnic_cards import gain_card
from tiltboard.games.diversecity.rules.events import Answered, WasAsked
from tiltboard.games.diversecity.rules.state import Quiz, Table
from tiltboard.games.diversecity.schema.models import LETTERS
from tiltboard.kernel import Chance, Question


def attempt_quiz(table: Table, skill: float, luck: Chance) -> str:
    quiz = table.state.quiz
    assert quiz is not None
    right = LETTERS[quiz.choices.index(table.pack.quizzes[quiz.group][quiz.card].answer)]
    if luck.happens(skill):
        return right
    return luck.pick(LETTERS[: len(quiz.choices)].replace(right, ""))


QUIZ = Question("quiz", settle=attempt_quiz)


def quiz(table: Table, seat: int, group: str) -> None:
    state, deck = table.state, table.pack.quizzes[group]
    name = table.turn_up(list(deck), state.quizzes_used[group], f"quiz-{group}", seat)
    card = deck[name]
    choices = tuple(
        card.fixed_choices or table.shuffled([card.answer, *card.wrong], "choices", seat)
    )
    state.quiz = Quiz(group, name, choices)
    table.emit(WasAsked(seat, group, name))
    given = LETTERS.index(table.ask(seat, QUIZ, tuple(LETTERS[: len(choices)])))
    state.quiz = None
    right = choices[given] == card.answer
    table.emit(Answered(seat, group, name, choices, given, right))
    if right:
        gain_card(table, seat, group)
