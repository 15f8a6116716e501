"""Rules that raise or hang."""

from functools import partial
from pathlib import Path
from traceback import extract_tb

from tiltboard.lab.glitches import endless_turns
from tiltboard.lab.glitches.leads import Lead, Proof
from tiltboard.lab.glitches.runner import Attempt, Hung, NoChoice, Runner
from tiltboard.lab.glitches.styles import everyone, steady

KIND = "error"
HANGS = "hangs"


def lead(key: bytes, played: Attempt, error: Exception) -> Lead:
    kind = endless_turns.KIND if isinstance(error, Hung) else KIND
    seat = played.answers[-1].seat if played.answers else 0
    return Lead(kind, _topic(error), key, played.answers, seat, partial(_check, _topic(error)))


def _topic(error: Exception) -> str:
    if isinstance(error, Hung):
        return HANGS
    frame = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name} ({Path(frame.filename).name}:{frame.lineno})"


def _check(topic: str, runner: Runner, played: Attempt) -> Proof | None:
    if played.error is None:
        return _in_the_bot(topic, runner, played)
    if _topic(played.error) != topic:
        return None
    fault = "run on and ask nothing" if topic == HANGS else f"raise {topic}: {played.error}"
    opening = f"With seed {runner.seed} the rules {fault}."
    if not played.answers:
        # A stopped match opens without running the rules, which would raise again.
        return Proof(f"{opening} It happens before the first question.", played.position.stopped())
    *before, last = played.answers
    return Proof(
        f"{opening} To repeat it, load the record and call play({last.seat}, {last.choice!r}).",
        runner.replay(played.position, before).position,
    )


def _in_the_bot(topic: str, runner: Runner, played: Attempt) -> Proof | None:
    asked = runner.play(played.position, everyone(runner, steady(runner), runner.chance("error")))
    if asked.error is None or asked.answers or _topic(asked.error) != topic:
        return None
    cause = f"asking the steady bot raises {topic}: {asked.error}"
    if isinstance(asked.error, NoChoice):
        cause = "it has no choices"
    return Proof(
        f"With seed {runner.seed} the question that ends this record cannot be answered: {cause}.",
        played.position,
    )
