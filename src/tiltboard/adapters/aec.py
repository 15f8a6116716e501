"""PettingZoo's agent-environment cycle over a poll. Chance is keyed, as in any match."""

import secrets
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from tiltboard.adapters.codec import Codec
from tiltboard.adapters.polling import Poll
from tiltboard.adapters.text import described
from tiltboard.kernel import Chance, Sight
from tiltboard.kernel.chance import KEY_BYTES, key_from
from tiltboard.kernel.errors import IllegalMove, TiltboardError, unknown
from tiltboard.kernel.match import Match, checked_seed
from tiltboard.kernel.position import Position

RENDER_MODES = ("ansi", "human")


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    def __init__(self, codec: Codec, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render mode", render_mode, RENDER_MODES)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tiltboard_{codec.game.id.replace('-', '_')}_v{codec.game.rules.revision}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.action_names = codec.actions
        self.observation_layout = codec.layout
        self.possible_agents = [f"player_{seat}" for seat in range(codec.setup.players)]
        self.action_spaces = {
            agent: spaces.Discrete(len(codec.actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _space_of(codec) for agent in self.possible_agents}
        self.agents: list[str] = []
        self._codec = codec
        self._key = secrets.token_bytes(KEY_BYTES)
        self._poll: Poll | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def match(self) -> Match:
        """A copy of the match, secrets included, for records and analysis."""
        return Match(self._started().position)

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """With no seed, chance follows from the last one. Options cannot change the spaces."""
        if seed is None:
            self._key = key_from(self._key.hex(), "next")
        else:
            self._key = key_from(checked_seed(int(seed) if isinstance(seed, Integral) else seed))
        self._races = Chance(self._key).fork("races")
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_to(Poll(Position.new(self._codec.setup, self._key)))

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        poll, seat = self._started(), self._seat_of(agent)
        mask = np.zeros(len(self.action_names), np.int8)
        if agent == self.agent_selection:
            mask[self._codec.numbers(poll.choices(seat))] = 1
        sight = Sight.of(poll.position, seat)
        return {"observation": self._codec.observation(sight), "action_mask": mask}

    def step(self, action: Any) -> None:
        poll = self._started()
        if not self.agents:
            raise IllegalMove("The match is over. Call reset() to start another.")
        if poll.position.result:
            self._was_dead_step(action)
            return
        seat = self._seat_of(self.agent_selection)
        self._move_to(poll.after(seat, self._codec.choice(action, poll.choices(seat))))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator sees."""
        text = described(Sight.of(self._started().position, None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    def _started(self) -> Poll:
        if self._poll is None:
            raise TiltboardError("No match has begun. Call reset() first.")
        return self._poll

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise unknown("agent", agent, self.possible_agents)
        return self.possible_agents.index(agent)

    def _move_to(self, poll: Poll) -> None:
        self._poll = poll
        result = poll.position.result
        if result is None:
            self.agent_selection = self.possible_agents[self._races.pick(poll.next_up)]
            return
        self.rewards = dict(zip(self.agents, poll.returns, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, result.ending == "won")
        self.truncations = dict.fromkeys(self.agents, result.ending != "won")
        self.agent_selection = self.agents[0]


def _space_of(codec: Codec) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (codec.size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(codec.actions),), np.int8),
    )
