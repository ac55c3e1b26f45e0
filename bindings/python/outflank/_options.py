"""Keyword arguments, on their way to the engine's table of settings."""

import os
from collections.abc import Mapping
from typing import TypedDict

FileName = str | os.PathLike[str]


class Limits(TypedDict, total=False):
    """What ends a search, as on the command line. All that are given apply."""

    level: int | None
    """From 1, a beginner's strength, to 20."""
    depth: int | None
    """Moves to look ahead."""
    move_time: float | None
    """Seconds for each position."""
    nodes: int | None
    confidence: float | None
    """Prune what is so many percent sure not to matter; 100 prunes nothing."""


def encoded(options: Mapping[str, object], kind: type | None = None) -> dict[str, bytes]:
    """As the command line would have them. None leaves the default.

    `kind` is the TypedDict that names those which the call takes.
    """
    for name in options:
        if kind is not None and name not in kind.__annotations__:
            raise TypeError(f"{name} is not one of the options {', '.join(kind.__annotations__)}")
    return {
        name.replace("_", "-"): os.fsencode(value if isinstance(value, os.PathLike) else str(value))
        for name, value in options.items()
        if value is not None
    }


def whole_number(name: str, value: object, low: int, high: int) -> int:
    text = str(value)
    if not (text.isdecimal() and low <= int(text) <= high):
        raise ValueError(f'{name}: "{text}" is not a whole number from {low} to {high}')
    return int(text)


def squares(name: str, value: int | None) -> int | None:
    return None if value is None else whole_number(name, value, 0, 64)


def seed_or_any(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(7))
    return whole_number("seed", seed, 0, 2**63 - 1)
