"""Matches that steady play does not bring to an end."""

from tiltboard.kernel.position import AnyPosition
from tiltboard.lab.glitches.leads import Proof
from tiltboard.lab.intervals import wilson

TOLERATED = 0.02


def is_clear(capped: int, matches: int) -> bool:
    """Whether the whole 95% interval lies on one side of what is tolerated."""
    low, high = wilson(capped, matches) if matches else (0, 1)
    return not low <= TOLERATED <= high


def proof(capped: int, matches: int, example: AnyPosition) -> Proof | None:
    """The example stays whole: with answers dropped it would no longer be steady play."""
    if capped <= TOLERATED * matches:
        return None
    low, high = wilson(capped, matches)
    return Proof(
        f"Under steady play {capped:,} of {matches:,} matches reach the cap with no winner: "
        f"{capped / matches:.1%}, with a 95% interval of {low:.1%} to {high:.1%}. "
        "The record is the one with the fewest answers.",
        example,
    )
