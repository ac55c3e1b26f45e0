"""Othello against the engine, for Gymnasium: `gymnasium.make("outflank/Othello-v0", level=3)`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from outflank import Engine, Game
from outflank._options import whole_number
from outflank.envs import _common

Observation = NDArray[np.int8]


class OthelloEnv(gymnasium.Env[Observation, np.int64]):
    """The agent plays `side`, or one drawn for each game, and the engine answers at `level`.

    An observation has the shape (2, 8, 8): the agent's discs and the engine's. An action is a
    square from 0 to 63, or 64 for a forced pass; `info["action_mask"]` has the legal ones. The only
    reward is 1, 0 or -1 at the end. An illegal action loses the game.
    """

    metadata = {"render_modes": _common.RENDER_MODES, "render_fps": 2}

    def __init__(
        self,
        level: int = 3,
        rules: str = "othello",
        side: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        if side not in ("X", "O", None):
            raise ValueError(f'side: "{side}" is not X or O')
        self.observation_space = spaces.Box(0, 1, (2, 8, 8), np.int8)
        self.action_space = spaces.Discrete(_common.ACTIONS)
        self.render_mode = _common.checked_render_mode(render_mode)
        self.game = Game(rules=rules)
        self.side = side or self.game.side
        self._draws_side = side is None
        self._level = whole_number("level", level, 1, 20)
        self._rules = rules
        self._engine = Engine(rules=rules, book_variety=2)
        self._has_ended = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options={"start": text}` starts from that game or position."""
        super().reset(seed=seed)
        self.game = _common.starting_game((options or {}).get("start"), self._rules)
        if self._draws_side:
            self.side = "XO"[self.np_random.integers(2)]
        if self.game.side != self.side:
            self._answer()
        self._has_ended = False
        return self._observe()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise gymnasium.error.ResetNeeded("no game is being played: call reset")
        is_legal = _common.is_legal(int(action), self.game)
        if is_legal:
            self.game.play(action)
            self._answer()
        # The engine's first move may have ended a game that started near its end.
        forfeits = not is_legal and not self.game.is_over
        self._has_ended = forfeits or self.game.is_over
        reward = -1.0 if forfeits else _common.reward_for(self.side, self.game)
        observation, info = self._observe()
        return observation, reward, self._has_ended, False, info | {"illegal": forfeits}

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that maskable learners look for."""
        return _common.action_mask_for(self.side, self.game).astype(np.bool_)

    def render(self) -> Any:
        return _common.rendered(self.game, self.render_mode)

    def _answer(self) -> None:
        if not self.game.is_over:
            seed = int(self.np_random.integers(2**63 - 1))
            self.game.play(self._engine.choose_move(self.game, level=self._level, seed=seed))

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        mask = _common.action_mask_for(self.side, self.game)
        return _common.planes_for(self.side, self.game), {"action_mask": mask, "side": self.side}


gymnasium.register("outflank/Othello-v0", entry_point=f"{__name__}:OthelloEnv")
