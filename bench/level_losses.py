#!/usr/bin/env python3
"""Prints the discs that each level loses a move, and how many of a file's players lose more."""

import argparse
import json
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path

# A match's generated openings have ten moves, so nobody is charged for those.
REVIEW = ["--depth", "12", "--exact", "16", "--skip", "10", "--json"]


def mean_losses(outflank: str, games: list[str]) -> list[float]:
    """Of each side in each game."""
    reviews = subprocess.check_output([outflank, "analyze", *games, *REVIEW], text=True)
    sides = [side for line in reviews.splitlines() for side in json.loads(line)["summary"].values()]
    return [side["mean_loss"] for side in sides if side["moves"] > 0]


def losses_of_level(outflank: str, level: int, games: int) -> list[float]:
    players = [f"{shlex.quote(outflank)} gtp --no-book --level {level} --seed {n}" for n in (1, 2)]
    with tempfile.TemporaryDirectory() as folder:
        record = str(Path(folder) / "games.ggf")
        options = ["--games", str(games), "--seed", str(level), "--out", record, "--quiet"]
        subprocess.check_call([outflank, "match", *players, *options])
        return mean_losses(outflank, [record])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outflank")
    parser.add_argument("people", help="a file of people's games")
    parser.add_argument("levels", type=int, nargs="+")
    parser.add_argument("--shard", default="1/1", help="the share of that file to review")
    parser.add_argument("--games", type=int, default=20, help="for each level")
    given = parser.parse_args()

    people = mean_losses(given.outflank, [given.people, "--shard", given.shard])
    quartiles = ", ".join(f"{loss:.2f}" for loss in statistics.quantiles(people))
    print(f"people: {len(people)} sides of games, with quartiles {quartiles}")
    print("level   loss   people who lose more")
    for level in given.levels:
        loss = statistics.mean(losses_of_level(given.outflank, level, given.games))
        worse = sum(other > loss for other in people) / len(people)
        print(f"{level:5} {loss:6.2f} {worse:6.0%}", flush=True)


if __name__ == "__main__":
    main()
