"""Information-set Monte Carlo tree search. It knows no game, and sees only its seat's sight.

Each iteration plays one imagined world. The tree holds the seat's own choices, with `steady`
playing everyone else and all that lies beyond it. At the root, rival choices are tried in the same
worlds, with the same dice, and the weaker half is dropped in each round: at a few hundred
iterations that tells them apart far better than independent samples do.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log, log2, sqrt, tanh
from statistics import fmean, stdev

from tiltboard.bots.bot import Bot, Policy
from tiltboard.bots.playout import roll_out
from tiltboard.kernel import PASS, Chance
from tiltboard.kernel.chance import key_from
from tiltboard.kernel.position import AnyPosition
from tiltboard.kernel.sight import AnySight

ITERATIONS = 240
HORIZON = 80
"""Turns, after which a position is scored by its standings."""
MARGIN = 1.0
"""What the size of a lead is worth, beside a win's 1."""
SURE = 1.0
"""Standard errors by which a choice must beat steady's to replace it."""
WIDENS_AFTER = 16
EXPLORATION = 0.5


@dataclass(slots=True)
class SearchNode:
    """An information set: all worlds in which the seat has made these choices."""

    children: dict[str, "SearchNode"] = field(default_factory=dict)
    visits: int = 0
    worth: float = 0.0
    offered: int = 0
    """How many worlds had it among the choices."""

    def bound(self) -> float:
        return self.worth / self.visits + EXPLORATION * sqrt(log(self.offered) / self.visits)


@dataclass(frozen=True, slots=True)
class Search:
    steady: Policy
    iterations: int = ITERATIONS
    time_is_up: Callable[[], bool] = lambda: False

    def __call__(self, sight: AnySight, chance: Chance) -> str:
        choices = sight.choices if sight.required else (*sight.choices, PASS)
        if len(choices) == 1:
            return choices[0]
        usual = self.steady(sight, chance)
        others = [choice for choice in chance.shuffled(choices) if choice != usual]
        return _Tree(self, sight, chance.below(1 << 32)).best(usual, others[: self.iterations // 6])


class _Tree:
    def __init__(self, search: Search, sight: AnySight, seed: int) -> None:
        self._search, self._sight, self._seat, self._seed = search, sight, sight.asked, seed
        self._root = SearchNode()
        self._path: list[SearchNode] = []
        self._scales: list[float] = []
        steady = Bot(search.steady)
        self._bots = dict.fromkeys(range(sight.setup.players), steady)
        self._bots[self._seat] = Bot(self._descend)

    def best(self, usual: str, others: list[str]) -> str:
        gains: dict[str, list[float]] = {choice: [] for choice in others}
        rounds, number = ceil(log2(len(others) + 1)), 0
        for _round in range(rounds):
            for _world in range(max(1, self._search.iterations // rounds // (len(others) + 1))):
                if self._search.time_is_up():
                    return _if_sure(usual, others, gains)
                key, number = key_from(self._seed, number), number + 1
                world = self._sight.imagine(key)
                baseline = self._iterate(world, usual, key)
                for choice in others:
                    gains[choice].append(self._iterate(world, choice, key) - baseline)
            others = sorted(others, key=lambda one: -fmean(gains[one]))[: ceil(len(others) / 2)]
        return _if_sure(usual, others, gains)

    def _iterate(self, world: AnyPosition, choice: str, key: bytes) -> float:
        self._path = [self._root.children.setdefault(choice, SearchNode())]
        winners, scores = roll_out(world, self._seat, choice, self._bots, key, HORIZON)
        worth = self._worth(winners, scores)
        for node in self._path:
            node.visits += 1
            node.worth += worth
        return worth

    def _descend(self, sight: AnySight, chance: Chance) -> str:
        """The tree grows a node an iteration, and tries more than steady's choice only slowly."""
        usual, node = self._search.steady(sight, chance), self._path[-1]
        if not node.visits or not sight.required or len(sight.choices) == 1:
            return usual
        tried = [one for one in sight.choices if one in node.children]
        untried = [one for one in (usual, *sight.choices) if one not in node.children]
        for one in tried:
            node.children[one].offered += 1
        if untried and (untried[0] == usual or len(tried) ** 2 * WIDENS_AFTER < node.visits):
            choice = untried[0]
            node.children[choice] = SearchNode(offered=1)
        else:
            choice = max(tried, key=lambda one: node.children[one].bound())
        self._path.append(node.children[choice])
        return choice

    def _worth(self, winners: Sequence[int], scores: Sequence[Sequence[int]]) -> float:
        own = scores[self._seat]
        rival = max(tuple(score) for seat, score in enumerate(scores) if seat != self._seat)
        leads = [mine - theirs for mine, theirs in zip(own, rival, strict=True)]
        # No game says how large a lead is large, so the first world's scores set the scale.
        self._scales = self._scales or [
            1 + max(map(abs, each)) / 4 for each in zip(*scores, strict=True)
        ]
        lead = fmean(tanh(each / scale) for each, scale in zip(leads, self._scales, strict=True))
        won = self._seat in winners if winners else 0.5
        return won + MARGIN * lead


def _if_sure(usual: str, others: list[str], gains: dict[str, list[float]]) -> str:
    def sure_gain(choice: str) -> float:
        seen = gains[choice]
        return fmean(seen) - SURE * stdev(seen) / sqrt(len(seen)) if len(seen) > 2 else 0

    best = max(others, key=sure_gain)
    return best if sure_gain(best) > 0 else usual
