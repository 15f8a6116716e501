"""How much skill matters: one seat plays otherwise than the rest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tiltboard.authoring.game import AnyGame
from tiltboard.bots import find_bot
from tiltboard.kernel import Setup
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.questions import USUAL_SKILL
from tiltboard.lab.simulate import result_between

EVERY = 6
"""Each challenge is played once for so many matches of the report."""


class Challenge(NamedTuple):
    name: str
    one: str
    rest: str
    skill: float = USUAL_SKILL


CAREFUL = Challenge("One steady bot among random ones", "steady", "random")
CARELESS = Challenge("One random bot among steady ones", "random", "steady")
SHARP = Challenge("One sharper steady bot among steady ones", "steady", "steady", 0.9)
CHALLENGES = (CAREFUL, CARELESS, SHARP)


def challenges(
    game: AnyGame, setup: Setup[Any, Any], seed: int, numbers: range
) -> Iterator[tuple[Challenge, bool]]:
    """Whether the odd one out won. It takes each seat in turn. Capped matches are left out."""
    for number in numbers:
        cycle, place = divmod(number, EVERY)
        if place >= len(CHALLENGES) or (CHALLENGES[place] is SHARP and not game.has_skill):
            continue
        challenge, seat = CHALLENGES[place], cycle % setup.players
        bots = dict.fromkeys(range(setup.players), find_bot(challenge.rest, game))
        bots[seat] = find_bot(challenge.one, game, challenge.skill)
        key, bots_key = key_from(seed, number, "skill"), key_from(seed, number, "skill", "bots")
        name = f"Skill match {number} from seed {seed}"
        if winners := result_between(name, setup, key, bots, bots_key).winners:
            yield challenge, seat in winners
