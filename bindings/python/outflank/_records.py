"""Games and positions from files."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from outflank import _core
from outflank._core import Game
from outflank._options import FileName


@dataclass(frozen=True, slots=True)
class Record:
    """A game or a position, and what its file says of it. Text that is not stated is empty."""

    game: Game
    black: str
    white: str
    result: int | None
    """Black's margin as stated, or else the finished board's. None if there is neither."""
    winner: str | None
    """X or O, which may be known without a margin."""
    event: str
    site: str
    date: str
    comment: str
    tags: dict[str, str]
    answers: dict[str, int]
    """The exact scores that a problem file states."""
    id: str | int | float | None
    place: str
    """Where it stands in the input, such as "games.txt:3"."""
    given_moves: int
    """So many first moves were not the players' choice, as in XOT."""


def read(
    source: FileName,
    *,
    rules: str = "othello",
    on_error: Callable[[ValueError], object] | None = None,
) -> Iterator[Record]:
    """Streams the records of a file, of a text, or of stdin for "-", in any format.

    `rules` are for records that name none. A bad record raises ValueError with its place and
    cause; with `on_error`, that gets the error and the reading goes on.
    """
    name = os.fsencode(source)
    if isinstance(source, os.PathLike) and not os.path.exists(name):
        name = os.path.join(b".", name)  # so that a missing Path("f5") is not played
    return _stream(_core.Reader(name, rules), on_error)


def _stream(
    reader: _core.Reader, on_error: Callable[[ValueError], object] | None
) -> Iterator[Record]:
    while True:
        try:
            fields = reader.next()
        except ValueError as refusal:
            if on_error is None:
                raise
            on_error(refusal)
            continue
        if fields is None:
            return
        fields["id"] = json.loads(fields["id"]) if fields["id"] else None
        yield Record(**fields)
