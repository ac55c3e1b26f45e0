"""Othello for two agents, as a PettingZoo AEC environment: `env()`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from outflank import Game
from outflank.envs import _common

Observation = dict[str, NDArray[np.int8]]


class OthelloEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]  # it has no types
    """`player_0` has the side that moves first under the rules, and `player_1` the other.

    As in PettingZoo's own board games, an observation is a dict. Its `observation` has the shape
    (8, 8, 2), with the agent's discs first, and its `action_mask` has the legal actions: squares
    from 0 to 63, or 64 for a forced pass. The only reward is 1, 0 or -1 at the end. An illegal
    action loses the game.
    """

    metadata = {
        "name": "outflank_othello_v0",
        "render_modes": _common.RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(self, rules: str = "othello", render_mode: str | None = None) -> None:
        super().__init__()
        self.render_mode = _common.checked_render_mode(render_mode)
        self.game = Game(rules=rules)
        self.possible_agents = ["player_0", "player_1"]
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(_common.ACTIONS) for agent in self.possible_agents
        }
        self._rules = rules
        sides = "XO" if self.game.side == "X" else "OX"
        self._side_of = dict(zip(self.possible_agents, sides, strict=True))
        self._agent_of = dict(zip(sides, self.possible_agents, strict=True))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"start": text}` starts from that game or position. Nothing is random."""
        self.game = _common.starting_game((options or {}).get("start"), self._rules)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self.agent_selection = self._agent_of[self.game.side]

    def observe(self, agent: str) -> Observation:
        side = self._side_of[agent]
        return {
            "observation": _common.planes_for(side, self.game).transpose(1, 2, 0).copy(),
            "action_mask": _common.action_mask_for(side, self.game),
        }

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{mover} must move: None is only for an agent whose game is over")
        is_legal = _common.is_legal(action, self.game)
        if is_legal:
            self.game.play(action)
        else:
            self.infos[mover] = {"illegal": True}
        reward = _common.reward_for(self._side_of[mover], self.game) if is_legal else -1.0
        self.rewards = {agent: reward if agent == mover else 0 - reward for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, not is_legal or self.game.is_over)
        self._accumulate_rewards()
        self.agent_selection = self._agent_of[self.game.side]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _common.rendered(self.game, self.render_mode)

    def close(self) -> None:
        pass


def env(
    rules: str = "othello", render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """The environment, wrapped so that it says when it is used before `reset`."""
    return OrderEnforcingWrapper(OthelloEnv(rules, render_mode))


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        {
            "observation": spaces.Box(0, 1, (8, 8, 2), np.int8),
            "action_mask": spaces.Box(0, 1, (_common.ACTIONS,), np.int8),
        }
    )
