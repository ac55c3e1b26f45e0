"""Labels every position of a file on a Dask cluster, and writes CSV in the file's order.

The file is streamed, so it may be larger than the memory. Without --scheduler, two workers start on
this machine. Other machines need `pip install` of outflank, and no access to the files.
"""

import argparse
import csv
import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dask.distributed import Client

import outflank
from outflank import batch

Row = tuple[str, str, float, bool]


def label(positions: list[str], depth: int, exact: int) -> list[Row]:
    # Dask runs a task on each core, so each task keeps to one thread.
    found = batch.search(batch.from_games(positions), depth=depth, exact=exact, threads=1)
    moves = ["" if move == batch.NO_MOVE else batch.MOVE_NAMES[move] for move in found.move]
    return list(zip(positions, moves, found.score.tolist(), found.exact.tolist(), strict=True))


def positions_in(file: str) -> Iterator[str]:
    for record in outflank.read(file):
        if record.game.rules != "othello":
            sys.exit(f"{record.place}: this example is for othello, not {record.game.rules}")
        yield record.game.position


def labelled(client: Any, options: argparse.Namespace) -> Iterator[Row]:
    positions = positions_in(options.file)
    running: deque[Any] = deque()
    while chunk := list(islice(positions, options.chunk)):
        running.append(client.submit(label, chunk, options.depth, options.exact, pure=False))
        # Enough tasks to keep every core busy, but never the whole file.
        while len(running) > 4 * max(sum(client.nthreads().values()), 1):
            yield from running.popleft().result()
    for task in running:
        yield from task.result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="positions or games, in any format")
    parser.add_argument("--depth", type=int, default=10)
    parser.add_argument("--exact", type=int, default=18, help="solve from so many empties")
    parser.add_argument("--chunk", type=int, default=1000, help="positions in a task")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    options = parser.parse_args()

    local = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    connect: Any = Client
    with connect(options.scheduler) if options.scheduler else connect(**local) as client:
        table = csv.writer(sys.stdout, lineterminator="\n")
        table.writerow(["position", "move", "score", "exact"])
        table.writerows(labelled(client, options))


if __name__ == "__main__":
    main()
