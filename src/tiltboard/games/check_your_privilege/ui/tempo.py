"""How long the last call may take a person, and does take a bot."""

from tiltboard.games.check_your_privilege.rules import turn
from tiltboard.games.check_your_privilege.rules.state import Setup
from tiltboard.kernel import Question
from tiltboard.scene import Tempo

LAST_CALL = Tempo(lambda _choice, _skill: 1.5, limit=15, on_timeout=turn.DECLINE)


def tempo(_setup: Setup, question: Question) -> Tempo | None:
    return LAST_CALL if question is turn.LAST_CALL else None
