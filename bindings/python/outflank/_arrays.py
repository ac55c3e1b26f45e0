"""Checks what is given as an array, and lays it out as the engine reads it."""

from numbers import Integral
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Whole = TypeVar("Whole", bound=np.integer[Any])


def as_boards(given: ArrayLike) -> NDArray[np.uint64]:
    return _words("board", given, (2,))


def as_masks(given: ArrayLike) -> NDArray[np.uint64]:
    return _words("mask", given, ())


def as_moves(given: ArrayLike) -> NDArray[np.int64]:
    moves = _array("move", given, (), np.int64)
    _require_type("move", moves, moves.dtype.kind in "iu", "an integer")
    if moves.dtype == np.uint64:
        _refuse_any(moves > 64, "squares are 0 to 63, and 64 is a pass")
    return _laid_out(moves, np.int64)


def as_planes(given: ArrayLike) -> NDArray[np.uint8]:
    planes = _array("pair of planes", given, (2, 8, 8), np.uint8)
    _require_type("plane", planes, planes.dtype.kind in "biuf", "a number")
    if planes.dtype != np.uint8:
        _refuse_any(((planes != 0) & (planes != 1)).any((1, 2, 3)), "a plane holds only 0 and 1")
    return _laid_out(planes, np.uint8)


def _words(what: str, given: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.uint64]:
    words = _array(what, given, shape, np.uint64)
    # Any other type has either lost a board's high bits or turned h8 into a sign.
    _require_type(what, words, words.dtype.kind == "u" and words.itemsize == 8, "uint64")
    return _laid_out(words, np.uint64)


def _array(what: str, given: ArrayLike, shape: tuple[int, ...], dtype: type[Whole]) -> NDArray[Any]:
    array = _listed(what, given, shape, dtype) if isinstance(given, list | tuple) else given
    array = np.asarray(array)
    if array.ndim == 0 or array.shape[1:] != shape:
        wanted = str(("n", *shape)).replace("'", "")
        raise ValueError(f"row 0: a {what} to a row has the shape {wanted}, not {array.shape}")
    return array


def _listed(
    what: str, rows: list[Any] | tuple[Any, ...], shape: tuple[int, ...], dtype: type[Whole]
) -> NDArray[Whole]:
    """Left to itself, NumPy would round a list of large integers to floats."""
    array = np.empty((len(rows), *shape), dtype)
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    for number, row in enumerate(rows):
        cells = np.array(row, dtype=object)
        if cells.shape != shape:
            raise ValueError(f"row {number}: a {what} has the shape {shape}, not {cells.shape}")
        for cell in cells.flat:
            if not isinstance(cell, Integral) or not low <= int(cell) <= high:
                raise ValueError(f"row {number}: {cell!r} is not a whole number that fits a {what}")
        array[number] = cells
    return array


def _require_type(what: str, array: NDArray[Any], fits: bool, wanted: str) -> None:
    if not fits:
        raise ValueError(f"row 0: the type of a {what} must be {wanted}, not {array.dtype}")


def _refuse_any(is_bad: NDArray[np.bool_], cause: str) -> None:
    if is_bad.any():
        raise ValueError(f"row {is_bad.argmax()}: {cause}")


def _laid_out(array: NDArray[Any], dtype: type[Whole]) -> NDArray[Whole]:
    laid_out = np.ascontiguousarray(array, dtype)
    return laid_out if laid_out.flags.aligned else laid_out.copy()
