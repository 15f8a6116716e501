"""Matches that steady play does not bring to an end."""

from bisect import bisect_left

from tiltboard.kernel.position import AnyPosition
from tiltboard.lab.glitches.leads import Proof
from tiltboard.lab.glitches.runner import Runner
from tiltboard.lab.glitches.styles import everyone, steady
from tiltboard.lab.glitches.turns import WholeTurn, whole_turns
from tiltboard.lab.intervals import wilson

KIND = "endless-match"
TOLERATED = 0.02
OTHER_DICE = 6
ROUNDS_SHOWN = 3


def is_settled(capped: int, matches: int) -> bool:
    """Whether the whole 95% interval lies on one side of what is tolerated, or all broke off."""
    if not matches:
        return True
    low, high = wilson(capped, matches)
    return not low <= TOLERATED <= high


def proof(runner: Runner, capped: int, matches: int, example: AnyPosition) -> Proof | None:
    """The example is cut short. With answers dropped from it, it would not be steady play."""
    if capped <= TOLERATED * matches:
        return None
    low, high = wilson(capped, matches)
    rate = (
        f"Under steady play {capped:,} of {matches:,} matches reach the cap with no winner: "
        f"{capped / matches:.1%}, with a 95% interval of {low:.1%} to {high:.1%}."
    )
    turns = whole_turns(example)
    stuck = bisect_left(turns, True, key=lambda turn: _never_ends(runner, turn))
    if stuck == len(turns):
        return Proof(
            f"{rate} The record is one of them, whole, as it could have ended to the last.", example
        )
    last = turns[min(stuck + ROUNDS_SHOWN * runner.setup.players, len(turns) - 1)]
    shown = example.answers[: last.answers_before]
    return Proof(
        f"{rate} The record is one of them, cut soon after turn {turns[stuck].start.turns + 1}: "
        f"from there, steady play reached the cap in all of {OTHER_DICE} tries with other dice.",
        runner.reach(last.start.chance.key, shown).position,
    )


def _never_ends(runner: Runner, turn: WholeTurn) -> bool:
    rounds_left = runner.rounds - turn.start.turns // runner.setup.players
    for dice in range(OTHER_DICE):
        style = everyone(runner, steady(runner), runner.chance("onward", dice))
        onward = runner.what_if(turn.start, rounds_left, dice=dice)
        result = runner.play(onward, style).position.result
        if result is None or result.winners:
            return False
    return True
