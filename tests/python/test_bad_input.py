import contextlib
import inspect
import itertools
import random
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from support import BLOCKED, run

import outflank
from outflank import Engine, Game, batch


def assert_refused_alike(call: Callable[[], object], *arguments: object) -> None:
    with pytest.raises(ValueError) as refusal:
        call()
    assert len(str(refusal.value)) > 10
    # For a file, the command line names the file and not the option.
    assert str(refusal.value).removeprefix("weights: ") in run(*arguments).stderr


@pytest.mark.parametrize("text", ["f5f5", "f5a1", "X" * 63 + " X", "XO" * 32 + " X a1 b1"])
def test_a_bad_text_has_the_command_lines_message(engine: Engine, text: str) -> None:
    assert_refused_alike(lambda: Game(text), "solve", "--", text)
    assert_refused_alike(lambda: engine.solve(text), "solve", "--", text)


def test_a_bad_move_has_the_command_lines_message(engine: Engine) -> None:
    assert_refused_alike(lambda: Game("f5").play("a1"), "solve", "f5a1")
    assert_refused_alike(lambda: engine.review(BLOCKED), "analyze", BLOCKED)


@pytest.mark.parametrize(
    "option",
    [{"threads": 0}, {"hash": "much"}, {"rules": "go"}, {"cpu": "z80"}, {"weights": __file__}],
    ids=lambda option: next(iter(option)),
)
def test_a_bad_option_has_the_command_lines_message(option: dict[str, Any]) -> None:
    ((name, value),) = option.items()
    for call in lambda: Engine(**option), lambda: batch.solve([], **option):
        assert_refused_alike(call, "solve", BLOCKED, f"--{name}={value}")


@pytest.mark.parametrize(
    "limit", [{"level": 21}, {"depth": -1}, {"depth": 1.5}, {"move_time": np.nan}, {"nodes": 0}]
)
def test_a_bad_limit_has_the_command_lines_message(engine: Engine, limit: dict[str, Any]) -> None:
    ((name, value),) = limit.items()
    for call in engine.search, engine.choose_move:
        with pytest.raises(ValueError) as refusal:
            call(BLOCKED, **limit)
        assert str(refusal.value) in run("solve", f"--{name.replace('_', '-')}={value}").stderr


def test_an_option_in_the_wrong_place_is_not_ignored(engine: Engine) -> None:
    misplaced: list[tuple[Callable[..., object], object, str]] = [
        (engine.search, BLOCKED, "threads"),
        (engine.search, BLOCKED, "dept"),
        (batch.solve, [], "depth"),
        (batch.evaluate, [], "depth"),
        (batch.search, [], "seed"),
        (batch.legal_moves, [], "hash"),
    ]
    for call, first, name in misplaced:
        with pytest.raises(TypeError, match=name):
            call(first, **{name: 2})


ODD_VALUES: list[object] = [
    *(None, True, -1, 0, 1, 64, 2**31, 2**64, -(2**70), 1.5, float("nan"), float("inf"), 1j),
    *("", "\0", "\ud800", "X", "pass", "all", "cascade", "[" * 100_000, BLOCKED, b"f5", object()),
    *([], [[]], [None], [[1, 2]], [BLOCKED], {}, {"depth": 1}, ("othello", "", [("X", "a1")])),
    *(
        np.zeros((1, 2), np.uint64),
        np.zeros((0, 0)),
        np.array(["a"]),
        np.uint64(3),
        Game,
        Game(BLOCKED),
    ),
]


def public_calls() -> list[Any]:
    game, engine = Game("f5"), Engine(hash=1)
    functions = [f for f in vars(batch).values() if inspect.getmodule(f) is batch]
    # So many boards would only use up the memory.
    functions = [f for f in functions if inspect.isfunction(f) and f is not batch.start]
    return [
        *functions,
        *(Game, Game.from_bitboards, game.play, game.to_text, game.__eq__, Game.legal_moves),
        lambda state: Game.__new__(Game).__setstate__(state),
        lambda source, rules="othello": list(outflank.read(source, rules=rules)),
        lambda best: engine.solve(BLOCKED, best=best),
        lambda game, depth=1: engine.search(game, depth=depth, nodes=100),
        lambda game, seed=1: engine.choose_move(game, seed=seed, level=1),
        lambda exact, skip=0: engine.review(BLOCKED + " c1", exact=exact, skip=skip),
        lambda hash, threads=1: Engine(hash=hash, threads=threads).solve(BLOCKED),
        lambda book, weights="embedded": Engine(book=book, weights=weights),
    ]


def test_odd_arguments_raise_and_crash_nothing() -> None:
    pairs = random.Random(1).sample(list(itertools.product(ODD_VALUES, repeat=2)), 150)
    answered = 0
    for call in public_calls():
        for arguments in [*((value,) for value in ODD_VALUES), *pairs]:
            with contextlib.suppress(ValueError, TypeError):
                call(*arguments)
                answered += 1
    assert answered > 100


@pytest.mark.filterwarnings("ignore:nanobind")
def test_a_game_that_was_never_set_up_is_refused(engine: Engine) -> None:
    blank = Game.__new__(Game)
    for call in blank.legal_moves, blank.undo, lambda: engine.solve(blank):
        with pytest.raises(TypeError):
            call()
