#!/usr/bin/env python3
"""Checks the shape that docs/architecture.md describes, and prints what breaks it."""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

# What each layer may include, directly or through these. base/host counts as a layer.
BELOW: dict[str, list[str]] = {
    "base": [],
    "base/host": ["base"],
    "engine": ["base"],
    "eval": ["engine"],
    "search": ["eval"],
    "formats": ["engine"],
    "player": ["search", "formats"],
    "protocol": ["player", "base/host"],
    "bindings": ["player"],
    "tools": ["protocol"],
}
INCLUDE = re.compile(r'^#include "(.+/.+)"', re.MULTILINE)
CLASS = re.compile(
    r"^(?:class|struct|enum class) (?:alignas\S+ )?(\w+)[^;:{]*(?:: [^;{]*)?\{", re.M
)


def layer_of(path: str) -> str:
    return "base/host" if path.startswith("base/host/") else path.split("/")[0]


def reaches(layer: str, other: str) -> bool:
    return layer == other or any(reaches(below, other) for below in BELOW[layer])


def sibling_folders(path: str, other: str) -> tuple[str, str] | None:
    """The two folders in which the paths part ways, unless one lies within the other's."""
    ours, theirs = path.split("/")[:-1], other.split("/")[:-1]
    for depth, (one, two) in enumerate(zip(ours, theirs, strict=False), start=1):
        if one != two:
            return "/".join(ours[:depth]), "/".join(theirs[:depth])
    return None


def faults_in(sources: dict[str, str]) -> Iterator[str]:
    folders: dict[str, set[str]] = defaultdict(set)
    classes: dict[str, str] = {}
    for path, text in sources.items():
        for header in INCLUDE.findall(text):
            if not reaches(layer_of(path), layer_of(header)):
                yield f"{path} includes {header}, which is not below it"
            if pair := sibling_folders(path, header):
                folders[pair[0]].add(pair[1])
        for name in CLASS.findall(text):
            # Only one system's folder is built.
            if classes.setdefault(name, path).replace("posix", "windows") != path.replace(
                "posix", "windows"
            ):
                yield f"{name} is a class of both {classes[name]} and {path}"
    try:
        graphlib.TopologicalSorter(folders).prepare()
    except graphlib.CycleError as error:
        yield "a circle of includes: " + ", ".join(error.args[1])


def main() -> int:
    planted = {
        "engine/a.hpp": '#include "search/b.hpp"\nclass Twin {};',
        "tools/x/a.hpp": '#include "tools/y/b.hpp"\nstruct Twin : Base {};',
        "tools/y/b.hpp": '#include "tools/x/a.hpp"',
    }
    assert len(list(faults_in(planted))) == 3

    root = Path(__file__).resolve().parents[2]
    paths = sorted({path for layer in BELOW for path in (root / layer).rglob("*.[ch]pp")})
    assert {layer_of(path.relative_to(root).as_posix()) for path in paths} == set(BELOW)
    faults = list(faults_in({p.relative_to(root).as_posix(): p.read_text("utf-8") for p in paths}))
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
