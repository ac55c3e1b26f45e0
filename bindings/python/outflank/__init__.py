"""An Othello engine and exact endgame solver.

`Game` has the rules, `Engine` the search and `read` the formats. `batch` does the same work on
NumPy arrays, and `envs` holds the environments for reinforcement learning.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from outflank import _core
from outflank._core import Game
from outflank._engine import Engine
from outflank._options import Limits
from outflank._records import Record, read
from outflank._results import Line, MoveReview, PlayerReview, Result, Review

__all__ = [
    "Engine",
    "Game",
    "Limits",
    "Line",
    "MoveReview",
    "PlayerReview",
    "Record",
    "Result",
    "Review",
    "batch",
    "read",
]
__version__: str = _core.version

if TYPE_CHECKING:
    from outflank import batch
else:
    # NumPy takes longer to import than all the rest, and the command has no use for it.
    def __getattr__(name: str) -> object:
        if name == "batch":
            return import_module("outflank.batch")
        raise AttributeError(f"module 'outflank' has no attribute {name!r}")
