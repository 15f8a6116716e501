"""When a rule or a bot raises: the seed, and a record that repeats it."""

from collections.abc import Mapping
from typing import Any

from tiltboard.bots import Bot
from tiltboard.bots.answers import poll
from tiltboard.kernel import Chance, Setup
from tiltboard.kernel.errors import RuleRaised
from tiltboard.kernel.position import AnyPosition, Position
from tiltboard.kernel.records import record_of


def traced(
    setup: Setup[Any, Any], key: bytes, bots: Mapping[int, Bot], chance: Chance, match: str
) -> RuleRaised | None:
    """Plays the match again, one answer at a time, up to the one that raises."""
    position: AnyPosition | None = None
    step = "as it was set up"
    try:
        position = now = Position.new(setup, key)
        while now.result is None:
            step = "as a bot chose"
            answer = poll(now.table, lambda now=now: now, bots, chance)  # type: ignore[misc]
            assert answer is not None
            step = f"on play({answer.seat}, {answer.choice!r})"
            position = now = now.after(answer.seat, answer.choice, "bot")
    except Exception as error:
        message = f"{match} raised {type(error).__name__}: {error}, {step}."
        return RuleRaised(message, position and record_of(position))
    return None
