"""The search, one position at a time."""

import json
import os
from typing import Any, Literal, Unpack

from outflank import _core
from outflank._core import Game
from outflank._options import FileName, Limits, encoded, seed_or_any, squares, whole_number
from outflank._records import Record
from outflank._results import Line, MoveReview, PlayerReview, Result, Review

GameLike = Game | Record | str
_ALL_MOVES = 64


def game_of(given: GameLike, rules: str) -> Game:
    if isinstance(given, str):
        return Game(given, rules)
    if isinstance(given, Record):
        return given.game
    if isinstance(given, Game):
        return given
    raise TypeError(f"a Game, a Record or a text is expected, not {type(given).__name__}")


def _move_count(best: int | Literal["all"]) -> int:
    return _ALL_MOVES if best == "all" else whole_number("best", best, 1, _ALL_MOVES)


def _result_of(fields: dict[str, Any]) -> Result:
    fields["moves"] = [Line(**line) for line in fields["moves"]]
    return Result(**fields)


class Engine:
    """Solves, searches, plays and reviews. Each call takes a Game, a Record or a text.

    Every call starts from an empty table, so no score depends on the calls before it. Calls
    release the GIL, and Ctrl-C stops them. Threads that share an engine take turns. An engine can
    be pickled, or inherited through a fork: the other process gets its own, with the same options.
    """

    def __init__(
        self,
        *,
        threads: int = 1,
        hash: int = 64,
        rules: str = "othello",
        seed: int | None = None,
        book: FileName = "embedded",
        book_variety: float = 0,
        weights: FileName = "embedded",
        guide: FileName = "embedded",
        cpu: str | None = None,
    ) -> None:
        """The options are the command line's. `hash` is in MiB, and `rules` are for texts."""
        self._rules = rules
        self._seed = seed
        self._options = encoded(
            {
                "threads": threads,
                "hash": hash,
                "rules": rules,
                "book": book,
                "book_variety": book_variety,
                "weights": weights,
                "guide": guide,
                "cpu": cpu,
            }
        )
        self._sessions: dict[int, _core.Session] = {}
        self._session()

    def solve(self, game: GameLike, *, best: int | Literal["all"] = 1) -> Result:
        """Proves the score, and those of the `best` moves, however long that takes."""
        played = game_of(game, self._rules)
        return _result_of(self._session().solve(played, _move_count(best), False))

    def outcome(self, game: GameLike) -> int:
        """Proves only that the mover wins (1), draws (0) or loses (-1), which is quicker."""
        result = _result_of(self._session().solve(game_of(game, self._rules), 1, True))
        return (result.lower > 0) - (result.upper < 0)

    def search(
        self, game: GameLike, *, best: int | Literal["all"] = 1, **limits: Unpack[Limits]
    ) -> Result:
        """Scores the `best` moves within the limits, or else for a second. It uses no book."""
        played = game_of(game, self._rules)
        return _result_of(
            self._session().search(played, _move_count(best), encoded(limits, Limits))
        )

    def choose_move(
        self, game: GameLike, *, seed: int | None = None, **limits: Unpack[Limits]
    ) -> str:
        """The move that the engine would play, with its book and a low level's mistakes.

        It takes a second if there is no limit. A `seed` starts the random choices anew.
        """
        played = game_of(game, self._rules)
        return self._session().choose_move(
            played, encoded(limits, Limits) | encoded({"seed": seed})
        )

    def review(
        self,
        game: GameLike,
        *,
        exact: int | None = None,
        skip: int | None = None,
        **limits: Unpack[Limits],
    ) -> Review:
        """Judges each move, as `outflank analyze` does.

        From `exact` empties it solves, whatever the limits. The first `skip` moves are charged to
        nobody.
        """
        if skip is None and isinstance(game, Record):
            skip = game.given_moves
        text = self._session().review(
            game_of(game, self._rules),
            encoded(limits, Limits),
            squares("exact", exact),
            squares("skip", skip) or 0,
        )
        review = json.loads(text)
        return Review(
            plies=[MoveReview(**ply) for ply in review["plies"]],
            summary={side: PlayerReview(**sums) for side, sums in review["summary"].items()},
            turning_point=review["turning_point"],
            opening=review["opening"],
        )

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"_sessions": {}}

    def _session(self) -> _core.Session:
        # A fork may have copied the parent's in mid-search, so that one is neither used nor freed.
        process = os.getpid()
        if process not in self._sessions:
            seed = encoded({"seed": seed_or_any(self._seed)})
            self._sessions[process] = _core.Session(self._options | seed)
        return self._sessions[process]
