from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from support import BLOCKED, DATA, RULES, WIPE_OUT, perft_counts, printed_json, random_positions

import outflank
from outflank import Game, batch


def names(moves: Any) -> list[str | None]:
    return [None if move == batch.NO_MOVE else batch.MOVE_NAMES[move] for move in moves]


@pytest.mark.parametrize("rules", RULES)
def test_moves_agree_with_the_independent_counts(rules: str) -> None:
    counts = perft_counts(rules, 3_100_000)
    assert len(counts) >= 9
    boards = batch.start(1, rules=rules)
    for depth in range(1, max(counts) + 1):
        legal = batch.legal_moves(boards, rules=rules)
        rows, moves = np.column_stack([batch.to_squares(legal), legal == 0]).nonzero()
        boards = batch.play(boards[rows], moves, rules=rules)
        assert len(boards) == counts[depth]


@pytest.mark.parametrize("rules", RULES)
def test_random_games_are_those_of_the_referee(rules: str) -> None:
    games = [Game(rules=rules) for _ in range(100)]
    boards = batch.start(len(games), rules=rules)
    for turn in range(100):
        moves = batch.random_moves(boards, seed=turn, rules=rules)
        assert batch.is_over(boards, rules=rules).tolist() == [game.is_over for game in games]
        boards = batch.play(boards, moves, rules=rules)
        for game, move, board in zip(games, moves, boards.tolist(), strict=True):
            if move != batch.NO_MOVE:
                game.play(move)
                assert game.bitboards == tuple(board)
    assert len({tuple(game.moves) for game in games}) == len(games)
    # After an even number of turns the first player is the mover again.
    sign = 1 if Game(rules=rules).side == "X" else -1
    assert batch.margin(boards, rules=rules).tolist() == [sign * game.margin for game in games]


def test_chance_is_fair_and_depends_on_the_seed_alone() -> None:
    boards = batch.start(20_000)
    moves = batch.random_moves(boards, seed=1)
    assert np.unique(moves, return_counts=True)[1] == pytest.approx([5000] * 4, rel=0.05)
    margins = batch.playouts(boards, seed=1, threads=1)
    assert (margins == batch.playouts(boards, seed=1, threads=3)).all()
    assert (margins != batch.playouts(boards, seed=2)).any()
    assert (margins % 2 == 0).all()
    assert 0.43 < (margins > 0).mean() < 0.48  # Black wins 45% of random games
    assert batch.playouts(batch.from_games([BLOCKED, WIPE_OUT])).tolist() == [-64, -64]


@pytest.mark.parametrize("rules", ["othello", "cascade"])
def test_solves_are_those_of_the_command_line(rules: str) -> None:
    games = [r.game for r in outflank.read(DATA / f"{rules}.obf", rules=rules)]
    games = [game for game in games if game.empties <= 12] + [Game(BLOCKED, rules)]
    boards = batch.from_games(games, rules=rules)
    text = "\n".join(game.position for game in games)
    lines = printed_json("solve", "-", "--rules", rules, "--threads", 1, text=text)
    solved = batch.solve(boards, rules=rules, threads=2)
    assert solved.exact.all()
    assert solved.score.tolist() == [line["score"] for line in lines]
    assert names(solved.move) == [line["move"] for line in lines]
    assert (batch.outcomes(boards, rules=rules) == np.sign(solved.score)).all()

    lines = printed_json("solve", "-", "--rules", rules, "--all", text=text)
    for scores, line in zip(batch.move_scores(boards, rules=rules), lines, strict=True):
        legal = np.flatnonzero(~np.isnan(scores))
        assert dict(zip(names(legal), scores[legal], strict=True)) == {
            move["move"]: move["score"] for move in line["moves"]
        }


@pytest.mark.parametrize("rules", RULES)
def test_searches_and_static_values_are_those_of_the_command_line(rules: str) -> None:
    games = list(random_positions(rules, 3))
    boards = batch.from_games(games, rules=rules)
    text = "\n".join(game.position for game in games)
    solve = "solve", "-", "--rules", rules, "--threads", 1

    lines = printed_json(*solve, "--depth", 4, "--exact", 9, text=text)
    found = batch.search(boards, rules=rules, depth=4, exact=9)
    assert found.score == pytest.approx([line["score"] for line in lines], abs=0.006)
    assert names(found.move) == [line["move"] for line in lines]
    assert found.exact.tolist() == [line["exact"] for line in lines]
    assert found.nodes.tolist() == [line["nodes"] for line in lines]

    lines = printed_json(*solve, "--depth", 0, text=text)
    values = batch.evaluate(boards, rules=rules)
    assert values.dtype == np.float32
    assert values == pytest.approx([line["score"] for line in lines], abs=0.006)
    many = batch.evaluate(np.tile(boards, (200, 1)), rules=rules, threads=2)
    assert (many == np.tile(values, 200)).all()


def test_rows_keep_their_places_whichever_way_the_threads_share_them() -> None:
    games = list(random_positions("othello", 1))[:-1]
    boards = batch.from_games(games)
    found = batch.search(boards, move_time=0.001, exact=10, threads=2)
    for game, move in zip(games, names(found.move), strict=True):
        assert move in game.legal_moves()


def test_symmetries_keep_scores_and_carry_moves_along() -> None:
    boards = batch.from_games(g for g in random_positions("othello", 5) if g.empties == 8)
    images = batch.symmetries(boards)
    assert (images[:, 0] == boards).all()
    assert len(np.unique(images.reshape(-1, 2), axis=0)) == 8 * len(boards)
    scores = batch.move_scores(boards)
    for k in range(8):
        assert (batch.canonical(images[:, k]) == batch.canonical(boards)).all()
        turned = batch.move_scores(images[:, k])
        np.testing.assert_array_equal(turned[:, batch.SYMMETRIC_MOVES[k]], scores)


def test_planes_are_the_board_as_it_is_drawn() -> None:
    games = list(random_positions("othello", 2))
    boards = batch.from_games(games)
    planes = batch.to_planes(boards)
    for game, pair in zip(games, planes, strict=True):
        cells = np.array(list(game.board)).reshape(8, 8)
        assert (pair[0] == (cells == game.side)).all()
        assert (pair.sum(0) == (cells != "-")).all()
    for given in planes, planes.astype(bool), planes.astype(np.float32), planes.tolist():
        assert (batch.from_planes(given) == boards).all()


def test_any_layout_of_the_same_numbers_is_taken() -> None:
    boards = batch.from_games(random_positions("othello", 1))
    unaligned = np.frombuffer(b"." + boards.tobytes(), np.uint64, offset=1).reshape(-1, 2)
    spaced = boards.repeat(2, axis=0)[::2]
    for given in (
        boards.tolist(),
        np.asfortranarray(boards),
        boards.astype(">u8"),
        unaligned,
        spaced,
    ):
        assert (batch.legal_moves(given) == batch.legal_moves(boards)).all()


CALLS: list[Callable[[Any], Any]] = [
    batch.legal_moves,
    batch.is_over,
    batch.margin,
    batch.random_moves,
    batch.playouts,
    batch.evaluate,
    batch.outcomes,
    batch.move_scores,
    batch.symmetries,
    batch.canonical,
    batch.to_planes,
    lambda boards: batch.solve(boards).score,
    lambda boards: batch.search(boards, depth=1).score,
]


@pytest.mark.parametrize("call", CALLS)
def test_bad_boards_are_refused_by_row(call: Callable[[Any], Any]) -> None:
    assert len(call(batch.start(0))) == len(call([])) == 0
    boards = batch.start(20_000)
    boards[[9000, 17_000]] = 6, 4
    with pytest.raises(ValueError, match="^row 9000: both sides have a disc on c1$"):
        call(boards)
    for given, message in [
        (boards[0], r"row 0: .*\(n, 2\), not \(2,\)"),
        (boards.T, r"row 0: .*not \(2, 20000\)"),
        (boards.astype(np.int64), "row 0: .*must be uint64, not int64"),
        (boards.astype(float), "row 0: .*must be uint64, not float64"),
        ([[1, 2], [1, 2, 4]], r"row 1: .*not \(3,\)"),
        ([[1, 2], [1, -2]], "row 1: -2 is not"),
        ([[1, 2], [1, 2.5]], "row 1: 2.5 is not"),
        ([[1, 2], [1, 2**64]], "row 1: 18446744073709551616 is not"),
    ]:
        with pytest.raises(ValueError, match=message):
            call(given)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ([19, 0], "row 1: a1 is illegal"),
        ([19, 64], "row 1: the mover has a move and may not pass"),
        ([19, -1], "row 1: -1 is not a move"),
        ([19, 256 + 19], "row 1: 275 is not a move"),
        (np.array([19, 2**64 - 1], np.uint64), "row 1: squares are 0 to 63"),
        ([19], "row 1: there are 2 boards and 1 moves"),
        (np.array([19.0, 19.0]), "row 0: .*an integer, not float64"),
    ],
)
def test_bad_moves_are_refused_by_row(moves: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        batch.play(batch.start(2), moves)


def test_bad_planes_and_games_are_refused_by_row() -> None:
    for dtype, value in (np.uint8, 2), (np.int32, 256), (np.float32, 0.5), (np.float32, np.nan):
        planes = np.zeros((3, 2, 8, 8), dtype)
        planes[2, 1, 7, 7] = value
        with pytest.raises(ValueError, match="row 2: a plane holds only 0 and 1"):
            batch.from_planes(planes)
    with pytest.raises(ValueError, match="row 0: both sides have a disc on a1"):
        batch.from_planes(np.ones((1, 2, 8, 8)))
    with pytest.raises(ValueError, match="row 1: .*f5 is already taken"):
        batch.from_games(["f5", "f5f5"])
    with pytest.raises(ValueError, match="row 0: the game is one of cascade, not of othello"):
        batch.from_games([Game(rules="cascade")])
