"""What passes between a server and its worker processes. Rules do not pickle, so names stand in."""

import json
from functools import lru_cache
from typing import Any, NamedTuple, Self

from tiltboard.games.registry import find_game, recorded_setup
from tiltboard.kernel import Setup


class SetupSpec(NamedTuple):
    """A setup in plain values."""

    game: str
    players: int
    options: tuple[tuple[str, str], ...]
    pack: str

    @classmethod
    def of(cls, setup: Setup[Any, Any]) -> Self:
        options = tuple(sorted(setup.options.items()))
        return cls(setup.rules.game, setup.players, options, json.dumps(setup.pack.data))

    @property
    def is_simulated(self) -> bool:
        """Whether its debrief shows simulated matches."""
        return find_game(self.game).study.lesson.distribution is not None

    def switched(self, option: str, value: str) -> Self:
        return self._replace(options=tuple((dict(self.options) | {option: value}).items()))


@lru_cache(maxsize=4)
def setup_of(spec: SetupSpec) -> Setup[Any, Any]:
    game, players, options, pack = spec
    return recorded_setup(game, players, dict(options), json.loads(pack))
