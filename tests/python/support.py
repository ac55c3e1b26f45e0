"""The tests' data, and the installed command to compare with."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from outflank import Game

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
COMMAND = Path(sys.executable).with_name("outflank")
RULES = ["othello", "reversi", "cascade"]

# FFO 40, in which a2 wins by 38.
ENDGAME = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X-------- X"
# The shortest game, in which Black takes every disc.
WIPE_OUT = "e6f4e3f6g5d6e7f5c5"
# X has no move, and O then ends the game with c1.
BLOCKED = "OX" + "-" * 62 + " X"


def run(*arguments: object, text: str = "") -> subprocess.CompletedProcess[str]:
    words = [str(COMMAND), *map(str, arguments)]
    return subprocess.run(words, input=text, capture_output=True, text=True, check=False)


def printed_json(*arguments: object, text: str = "") -> list[dict[str, Any]]:
    done = run(*arguments, "--json", text=text)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def run_python(*arguments: object) -> str:
    words = [sys.executable, *map(str, arguments)]
    done = subprocess.run(words, capture_output=True, text=True, check=False, timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


def perft_counts(rules: str, most_leaves: int) -> dict[int, int]:
    """From an independent program, by depth. A pass is a move, and a finished game a leaf."""
    rows = (line.split() for line in (DATA / "perft.tsv").read_text().splitlines())
    counts = {int(depth): int(leaves) for name, depth, leaves in rows if name == rules}
    return {depth: leaves for depth, leaves in counts.items() if leaves <= most_leaves}


def random_positions(rules: str, games: int) -> Iterator[Game]:
    """Every position of so many random games, the last ones too."""
    chance = random.Random(games)
    for _ in range(games):
        game = Game(rules=rules)
        yield game.copy()
        while not game.is_over:
            game.play(chance.choice(game.legal_moves()))
            yield game.copy()
