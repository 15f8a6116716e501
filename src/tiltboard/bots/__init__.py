"""Bots. Each sees one seat's sight and never the position. Internal."""

from collections.abc import Callable
from dataclasses import dataclass

from tiltboard.games import AnyGame
from tiltboard.kernel import ATTEMPT, PASS, Chance
from tiltboard.kernel.asking import USUAL_SKILL
from tiltboard.kernel.errors import unknown
from tiltboard.kernel.sight import AnySight

Policy = Callable[[AnySight, Chance], str]


@dataclass(frozen=True, slots=True)
class Bot:
    policy: Policy
    skill: float = USUAL_SKILL
    """The share of questions of knowledge or reflex that it gets right."""

    def choose(self, sight: AnySight, chance: Chance) -> str:
        if sight.required and sight.question and sight.question.settle:
            return ATTEMPT
        return self.policy(sight, chance)


def at_random(sight: AnySight, chance: Chance) -> str:
    return chance.pick(sight.choices if sight.required else (*sight.choices, PASS))


def find_bot(name: str, game: AnyGame, skill: float = USUAL_SKILL) -> Bot:
    steady = game.steady_at(skill) if game.steady_at else game.steady
    policies: dict[str, Policy] = {"random": at_random, "steady": steady}
    if name not in policies:
        raise unknown("bot", name, policies)
    return Bot(policies[name], skill)
