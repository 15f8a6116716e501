"""Commands for a class's vote on a house rule."""

from tiltboard.kernel.errors import unknown
from tiltboard.rooms.classes.classroom import Classroom
from tiltboard.rooms.classes.controls import check_finished
from tiltboard.rooms.errors import NotNow


def open_vote(classroom: Classroom, afresh: bool = False) -> None:
    """Votes that were cast since the last round still count, unless it starts `afresh`."""
    state = classroom.state
    if not classroom.game.rules.house_rules:
        raise NotNow(f"{classroom.game.box.title} has no house rules to vote on.")
    check_finished(classroom)
    if afresh:
        for student in state.students:
            student.vote = None
    state.voting, state.house_rule, state.screen = True, None, "vote"


def vote(classroom: Classroom, token: str, rule: str) -> None:
    """A student may change their mind until the vote closes."""
    student = classroom.student_with(token)
    if not classroom.state.voting:
        raise NotNow("No vote is open. Wait for the teacher.")
    student.vote = checked_rule(classroom, rule)


def adopt(classroom: Classroom, rule: str | None) -> None:
    """Closes the vote. The teacher names the rule, and so breaks any tie."""
    state = classroom.state
    if rule is not None:
        check_finished(classroom)
        checked_rule(classroom, rule)
    state.voting, state.house_rule, state.screen = False, rule, "rule" if rule else "class"


def checked_rule(classroom: Classroom, rule: str) -> str:
    names = [option.name for option in classroom.game.rules.house_rules]
    if rule not in names:
        raise unknown("house rule", rule, names)
    return rule
