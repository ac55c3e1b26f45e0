"""Many positions at once, on all cores and with no Python loop.

Boards are a uint64 array of shape (n, 2): the mover's discs and the opponent's, with bit 0 for a1
and bit 63 for h8. A move is such a bit's number or `PASS`. Scores are for the mover. A wrong shape,
type, board or move raises a ValueError that names the row.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from outflank import _core
from outflank._arrays import as_boards, as_masks, as_moves, as_planes
from outflank._engine import GameLike, game_of
from outflank._options import FileName, Limits, encoded, seed_or_any, squares

Boards = NDArray[np.uint64]

PASS: Final = 64
NO_MOVE: Final = -1
"""Stands for the move of a finished game."""
MOVE_NAMES: Final = (*(column + row for row in "12345678" for column in "abcdefgh"), "pass")


class Options(TypedDict, total=False):
    rules: str
    threads: int | None
    """All cores by default."""


class EngineOptions(Options, total=False):
    hash: int | None
    """In MiB, for all threads together."""
    weights: FileName | None
    guide: FileName | None
    cpu: str | None


class SearchOptions(EngineOptions, Limits, total=False):
    pass


@dataclass(frozen=True, slots=True, eq=False)
class Results:
    """A row for each board."""

    score: NDArray[np.float32]
    move: NDArray[np.int8]
    """The best one; `NO_MOVE` if the game is over or the depth was 0."""
    lower: NDArray[np.int8]
    """The least that the true score can be; -64 if nothing is proved."""
    upper: NDArray[np.int8]
    depth: NDArray[np.int8]
    nodes: NDArray[np.uint64]

    @property
    def exact(self) -> NDArray[np.bool_]:
        """Whether the score is proved."""
        return np.asarray(self.lower == self.upper)


def start(count: int, *, rules: str = "othello") -> Boards:
    """So many boards on which no move has been played."""
    return np.repeat(from_games([""], rules=rules), count, axis=0)


def from_games(games: Iterable[GameLike], *, rules: str = "othello") -> Boards:
    """The positions that games, records or texts have reached. All must be of these rules."""
    if isinstance(games, str):
        raise TypeError("several games are expected: put a single text in a list")
    rules = _core.Game(rules=rules).rules
    rows = []
    for number, given in enumerate(games):
        try:
            game = game_of(given, rules)
        except ValueError as refusal:
            raise ValueError(f"row {number}: {refusal}") from None
        if game.rules != rules:
            raise ValueError(f"row {number}: the game is one of {game.rules}, not of {rules}")
        rows.append(game.bitboards)
    return np.array(rows, np.uint64).reshape(-1, 2)


def legal_moves(boards: ArrayLike, **options: Unpack[Options]) -> NDArray[np.uint64]:
    """A bit for each legal square. With none, the mover must pass or the game is over."""
    return _core.legal_moves(as_boards(boards), encoded(options, Options))


def play(boards: ArrayLike, moves: ArrayLike, **options: Unpack[Options]) -> Boards:
    """The boards after a move each, as the next mover sees them.

    A finished game takes `PASS` or `NO_MOVE`, and changes sides like all the others.
    """
    return _core.play(as_boards(boards), as_moves(moves), encoded(options, Options))


def is_over(boards: ArrayLike, **options: Unpack[Options]) -> NDArray[np.bool_]:
    return _core.is_over(as_boards(boards), encoded(options, Options))


def margin(boards: ArrayLike, **options: Unpack[Options]) -> NDArray[np.int8]:
    """The mover's lead in discs. In a finished game the winner gets the empty squares."""
    return _core.margin(as_boards(boards), encoded(options, Options))


def random_moves(
    boards: ArrayLike, *, seed: int | None = None, **options: Unpack[Options]
) -> NDArray[np.int8]:
    """A legal move for each board, all being equally likely. Give each turn another seed."""
    return _core.random_moves(as_boards(boards), seed_or_any(seed), encoded(options, Options))


def playouts(
    boards: ArrayLike, *, seed: int | None = None, **options: Unpack[Options]
) -> NDArray[np.int8]:
    """The mover's final margin after random moves to the end of the game."""
    return _core.playouts(as_boards(boards), seed_or_any(seed), encoded(options, Options))


def evaluate(boards: ArrayLike, **options: Unpack[EngineOptions]) -> NDArray[np.float32]:
    """The final margins that the evaluator expects, with no search."""
    return _core.evaluate(as_boards(boards), encoded(options, EngineOptions))


def solve(boards: ArrayLike, **options: Unpack[EngineOptions]) -> Results:
    """Proves each score, however long that takes."""
    return Results(**_core.search(as_boards(boards), encoded(options, EngineOptions)))


def outcomes(boards: ArrayLike, **options: Unpack[EngineOptions]) -> NDArray[np.int8]:
    """Proves only that the mover wins (1), draws (0) or loses (-1), which is quicker."""
    proved = Results(
        **_core.search(as_boards(boards), encoded(options, EngineOptions), win_loss_draw=True)
    )
    return (proved.lower > 0).astype(np.int8) - (proved.upper < 0)


def search(
    boards: ArrayLike, *, exact: int | None = None, **options: Unpack[SearchOptions]
) -> Results:
    """Searches within the limits, but solves from `exact` empties. With no limit it is `solve`."""
    return Results(
        **_core.search(as_boards(boards), encoded(options, SearchOptions), squares("exact", exact))
    )


def move_scores(
    boards: ArrayLike, *, exact: int | None = None, **options: Unpack[SearchOptions]
) -> NDArray[np.float32]:
    """As `search`, for every move: an array of shape (n, 65), with NaN for the illegal ones."""
    if options.get("depth") == 0:
        raise ValueError("depth: at 0 no move gets a score")
    columns = _core.search(
        as_boards(boards), encoded(options, SearchOptions), squares("exact", exact), all_moves=True
    )
    return np.asarray(columns["move_scores"])


def symmetries(boards: ArrayLike, **options: Unpack[Options]) -> NDArray[np.uint64]:
    """The eight images of each board, in the shape (n, 8, 2). The first is the board itself."""
    return _core.symmetries(as_boards(boards), encoded(options, Options))


def canonical(boards: ArrayLike, **options: Unpack[Options]) -> Boards:
    """The one image that all eight of a board have in common, for finding duplicates."""
    return _core.canonical(as_boards(boards), encoded(options, Options))


def to_planes(boards: ArrayLike, **options: Unpack[Options]) -> NDArray[np.uint8]:
    """0 and 1 in the shape (n, 2, 8, 8): by board, mover or opponent, row and column."""
    return _core.to_planes(as_boards(boards), encoded(options, Options))


def from_planes(planes: ArrayLike, **options: Unpack[Options]) -> Boards:
    """Undoes `to_planes`, for any type of number."""
    return _core.from_planes(as_planes(planes), encoded(options, Options))


def to_squares(masks: ArrayLike) -> NDArray[np.bool_]:
    """The bits of such masks as `legal_moves` gives, in the shape (n, 64)."""
    octets = as_masks(masks).astype("<u8", copy=False).view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(-1, 64).view(np.bool_)


def _symmetric_moves() -> NDArray[np.intp]:
    lone_discs = np.array([(1 << square, 0) for square in range(64)], np.uint64)
    images = to_squares(symmetries(lone_discs)[:, :, 0].T.ravel()).argmax(1).reshape(8, 64)
    moves = np.column_stack([images, np.full(8, PASS)])
    moves.flags.writeable = False
    return moves


SYMMETRIC_MOVES: Final = _symmetric_moves()
"""`SYMMETRIC_MOVES[k, move]` is that move in image k of `symmetries`."""
