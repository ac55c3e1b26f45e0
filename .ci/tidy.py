#!/usr/bin/env python3
"""Runs clang-tidy on each source of a build, but for those that have passed as they stand.

Usage: tidy.py CLANG_TIDY BUILD_FOLDER CACHE_FOLDER
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
INCLUDE = re.compile(rb'^#\s*include "(.+)"', re.MULTILINE)


@cache
def headers_of(path: Path) -> frozenset[Path]:
    """All of the project's that it may include, whatever the preprocessor's conditions."""
    named = (ROOT / name.decode() for name in INCLUDE.findall(path.read_bytes()))
    direct = {header for header in named if header.exists()}
    return frozenset(direct.union(*map(headers_of, direct)))


def key_of(source: Path, commands: list[str], tools: bytes) -> str:
    digest = hashlib.sha256(tools + "\n".join(commands).replace(str(ROOT), "").encode())
    for path in [source, *sorted(headers_of(source)), ROOT / ".clang-tidy"]:
        digest.update(path.read_bytes() + b"\0")
    return digest.hexdigest()


def main(clang_tidy: str, build: Path, passed: Path) -> int:
    commands: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        commands.setdefault(Path(entry["file"]), []).append(entry["command"])
    # The linter and the libraries' headers change only with their packages.
    tools = subprocess.check_output(
        ["dpkg-query", "-W", clang_tidy, "lib*-dev", "*json*-dev", "catch2"]
    )
    marks = {source: passed / key_of(source, commands[source], tools) for source in commands}
    passed.mkdir(parents=True, exist_ok=True)

    def lint(source: Path) -> bool:
        command = [clang_tidy, "--quiet", "-p", str(build), str(source)]
        run = subprocess.run(command, capture_output=True, text=True, check=False)
        if run.returncode == 0:
            marks[source].touch()
        else:
            print(run.stdout + run.stderr, flush=True)
        return run.returncode == 0

    changed = [source for source, mark in marks.items() if not mark.exists()]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(lint, changed)).count(False)
    print(f"linted {len(changed)} of {len(marks)} sources; {failures} have findings")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
