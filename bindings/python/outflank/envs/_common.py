"""What both environments show of a game."""

import numpy as np
from numpy.typing import NDArray

from outflank import Game, batch

ACTIONS = len(batch.MOVE_NAMES)
RENDER_MODES = ["ansi", "human"]
_NUMBERS = {name: number for number, name in enumerate(batch.MOVE_NAMES)}


def planes_for(side: str, game: Game) -> NDArray[np.int8]:
    """That side's discs, and then the other's."""
    planes: NDArray[np.uint8] = batch.to_planes(np.array([game.bitboards], np.uint64))[0]
    return (planes if side == game.side else planes[::-1]).astype(np.int8)


def action_mask_for(side: str, game: Game) -> NDArray[np.int8]:
    mask = np.zeros(ACTIONS, np.int8)
    if side == game.side:
        mask[[_NUMBERS[move] for move in game.legal_moves()]] = 1
    return mask


def is_legal(action: int, game: Game) -> bool:
    if not 0 <= action < ACTIONS:
        raise ValueError(f"{action} is not an action: squares are 0 to 63, and 64 is a pass")
    return batch.MOVE_NAMES[action] in game.legal_moves()


def reward_for(side: str, game: Game) -> float:
    if game.winner is None:
        return 0.0
    return 1.0 if game.winner == side else -1.0


def starting_game(text: str | None, rules: str) -> Game:
    game = Game(text, rules)
    if game.is_over:
        raise ValueError("start: the game is over")
    return game


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'render_mode: "{mode}" is not ansi or human')
    return mode


def rendered(game: Game, mode: str | None) -> str | None:
    if mode == "human":
        print(game)
    return str(game) if mode == "ansi" else None
