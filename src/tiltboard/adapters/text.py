"""A seat's sight as text, for rendering and for telling information states apart."""

from tiltboard.kernel.sight import AnySight


def described(sight: AnySight) -> str:
    """Where the match stands, without how it got there."""
    question = sight.question and (sight.question.kind, *sight.about)
    return (
        f"seat={sight.seat} turns={sight.turns} order={sight.order} active={sight.active}\n"
        f"waiting={sight.waiting} sealed={sight.sealed} question={question} result={sight.result}\n"
        f"{sight.state}"
    )
