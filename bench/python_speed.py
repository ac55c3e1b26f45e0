"""Times the Python package. Run it where the package is installed, such as in build-python/venv.

solve     batch.solve beside `outflank solve`, on the same positions from self-play
evaluate  a million static values
playouts  random games, beside those of creversi, rust-reversi and OpenSpiel that are installed
"""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np

import outflank
from outflank import Game, batch


class Cost(NamedTuple):
    wall: float
    cpu: float


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def median_costs(works: dict[str, Callable[[], object]], rounds: int) -> dict[str, Cost]:
    """The works take turns, so that a change in the machine's speed reaches them all."""
    costs: dict[str, list[Cost]] = {name: [] for name in works}
    for _ in range(rounds):
        for name, work in works.items():
            wall, cpu = time.perf_counter(), cpu_time()
            work()
            costs[name].append(Cost(time.perf_counter() - wall, cpu_time() - cpu))
    return {
        name: Cost(*map(statistics.median, zip(*runs, strict=True))) for name, runs in costs.items()
    }


def self_play(count: int, empties: int) -> list[Game]:
    engine = outflank.Engine(seed=1)
    games: list[Game] = []
    while len(games) < count:
        game = Game()
        while game.empties > empties and not game.is_over:
            game.play(engine.choose_move(game, level=9))
        games += [] if game.is_over else [game]
    return games


def time_solves(rounds: int) -> None:
    # The program itself, without the start of the Python that launches it.
    program = Path(outflank.__file__).with_name("outflank")
    for count, empties in (4000, 14), (200, 19):
        games = self_play(count, empties)
        with tempfile.NamedTemporaryFile("w", suffix=".obf") as file:
            print(*(game.position for game in games), sep="\n", file=file, flush=True)
            command = [str(program), "solve", file.name, "--quiet"]
            theirs, ours = median_costs(
                {
                    "command": partial(subprocess.run, command, check=True),
                    "batch": partial(batch.solve, batch.from_games(games)),
                },
                rounds,
            ).values()
        print(f"{count} positions of {empties} empties")
        for clock, command_time, batch_time in zip(Cost._fields, theirs, ours, strict=True):
            print(
                f"  {clock:4}  outflank solve {command_time:.2f} s, batch.solve {batch_time:.2f} s,"
                f" ratio {batch_time / command_time:.2f}"
            )


def time_static_values(rounds: int) -> None:
    turns = [batch.start(20_000)]
    for turn in range(57):
        turns.append(batch.play(turns[-1], batch.random_moves(turns[-1], seed=turn)))
    boards = np.random.default_rng(1).permutation(np.concatenate(turns[8:]))
    works: dict[str, Callable[[], object]] = {
        "one thread": partial(batch.evaluate, boards, threads=1),
        f"{os.cpu_count()} threads": partial(batch.evaluate, boards),
    }
    for name, cost in median_costs(works, rounds).items():
        print(f"{len(boards):,} static values, {name}: {cost.wall:.3f} s, {cost.cpu:.3f} s of CPU")


def through_game(games: int) -> None:
    for _ in range(games):
        game = Game()
        while not game.is_over:
            game.play(random.choice(game.legal_moves()))


def through_game_own_choice(games: int) -> None:
    for _ in range(games):
        game = Game()
        while not game.is_over:
            game.play(game.random_move())


def through_batch_calls(games: int) -> None:
    boards = batch.start(games)
    while ((moves := batch.random_moves(boards, threads=1)) != batch.NO_MOVE).any():
        boards = batch.play(boards, moves, threads=1)


def in_one_batch_call(games: int) -> None:
    batch.playouts(batch.start(games), threads=1)


def through_creversi(games: int) -> None:
    import creversi

    for _ in range(games):
        board = creversi.Board()
        while not board.is_game_over():
            board.move(random.choice(list(board.legal_moves)))


def through_rust_reversi(games: int) -> None:
    import rust_reversi

    for _ in range(games):
        board = rust_reversi.Board()
        while not board.is_game_over():
            if moves := board.get_legal_moves_vec():
                board.do_move(random.choice(moves))
            else:
                board.do_pass()


def through_rust_reversi_own_choice(games: int) -> None:
    import rust_reversi

    for _ in range(games):
        board = rust_reversi.Board()
        while not board.is_game_over():
            if board.is_pass():
                board.do_pass()
            else:
                board.do_move(board.get_random_move())


def through_open_spiel(games: int) -> None:
    import pyspiel

    othello = pyspiel.load_game("othello")
    for _ in range(games):
        state = othello.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))


PLAYOUTS = {
    "Game, with random.choice": ("outflank", through_game),
    "Game, with random_move": ("outflank", through_game_own_choice),
    "batch.random_moves and batch.play": ("outflank", through_batch_calls),
    "batch.playouts": ("outflank", in_one_batch_call),
    "creversi, with random.choice": ("creversi", through_creversi),
    "rust-reversi, with random.choice": ("rust_reversi", through_rust_reversi),
    "rust-reversi, with get_random_move": ("rust_reversi", through_rust_reversi_own_choice),
    "OpenSpiel, with random.choice": ("pyspiel", through_open_spiel),
}


def time_playouts(rounds: int) -> None:
    games = 5000
    works: dict[str, Callable[[], object]] = {}
    for name, (module, play) in PLAYOUTS.items():
        if find_spec(module):
            play(1)
            works[name] = partial(play, games)
        else:
            print(f"{name}: not installed", file=sys.stderr)
    print("Random games a second of CPU, on one thread")
    for name, cost in median_costs(works, rounds).items():
        print(f"  {games / cost.cpu:9,.0f}  {name}")


def main() -> None:
    benchmarks = {"solve": time_solves, "evaluate": time_static_values, "playouts": time_playouts}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    benchmarks[options.benchmark](options.rounds)


if __name__ == "__main__":
    main()
