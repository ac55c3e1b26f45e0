import copy
import pickle
import random
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest
from support import BLOCKED, ENDGAME, RULES, WIPE_OUT, perft_counts, printed_json, random_positions

from outflank import Game


def perft(game: Game, depth: int) -> int:
    moves = game.legal_moves()
    if depth == 1 or not moves:
        return max(len(moves), 1)
    leaves = 0
    for move in moves:
        game.play(move)
        leaves += perft(game, depth - 1)
        assert game.undo() == move
    return leaves


@pytest.mark.parametrize("rules", RULES)
def test_moves_agree_with_the_independent_counts(rules: str) -> None:
    counts = perft_counts(rules, 500_000)
    assert len(counts) >= 8
    assert {depth: perft(Game(rules=rules), depth) for depth in counts} == counts


@pytest.mark.parametrize("rules", RULES)
def test_random_games_end_as_the_command_line_says(rules: str) -> None:
    games = [game for game in random_positions(rules, 50) if game.is_over]
    lines = "".join(game.to_text("transcript") for game in games)
    for game, line in zip(
        games, printed_json("solve", "-", "--rules", rules, text=lines), strict=True
    ):
        assert (game.board, game.side) == (line["board"], line["side"])
        assert game.margin == (line["score"] if game.side == "X" else -line["score"])


def test_the_position() -> None:
    game = Game("f5d6")
    assert game.legal_moves() == ["c3", "c4", "c5", "c6", "c7"]
    assert (game.side, game.rules, game.empties, game.discs) == ("X", "othello", 58, (3, 3))
    assert (game.is_over, game.margin, game.winner) == (False, 0, None)
    assert game.moves == ["f5", "d6"]
    assert Game(game.position) == game == Game.from_bitboards(*game.bitboards)
    assert Game("f5d6c3d3c4").opening == "Tiger"
    assert Game(ENDGAME).position == ENDGAME
    assert Game() == Game("") == Game(None, "Othello")


def test_the_winner_gets_the_empty_squares() -> None:
    game = Game(WIPE_OUT)
    assert (game.is_over, game.discs, game.margin, game.winner) == (True, (13, 0), 64, "X")
    assert game.legal_moves() == []
    with pytest.raises(ValueError, match="the game is over"):
        game.play("pass")


@pytest.mark.parametrize("moves", [["pass", "c1"], ["c1"], [64, 2], ["PA", "C1"], [np.int8(2)]])
def test_a_forced_pass_may_be_played_or_left_out(moves: list[Any]) -> None:
    game = Game(BLOCKED)
    assert game.legal_moves() == ["pass"]
    for move in moves:
        game.play(move)
    assert (game.moves, game.margin) == (["pass", "c1"], -64)


@pytest.mark.parametrize("move", ["a1", "d4", "pass", "z9", "", "f5\0", "\ud800", -1, 65, 2**80])
def test_a_refused_move_changes_nothing(move: str | int) -> None:
    game = Game()
    with pytest.raises(ValueError):
        game.play(move)
    assert (game, game.moves) == (Game(), [])
    with pytest.raises(ValueError, match="no move to take back"):
        game.undo()


def test_equality_and_hashes_are_those_of_the_position() -> None:
    one, other = Game("d3c3c4e3"), Game("c4c3d3e3")
    assert one.moves != other.moves
    assert len({one, other}) == 1
    assert Game() != Game(Game().position, "cascade")
    assert Game() != Game(Game().board + " O")
    assert Game() != Game().position
    games = set(random_positions("othello", 20))
    assert len({hash(game) for game in games}) == len(games) > 1000


@pytest.mark.parametrize("rules", RULES)
def test_copies_keep_the_history_and_share_nothing(rules: str) -> None:
    for game in [*random_positions(rules, 3), Game(BLOCKED + " c1")]:
        for twin in copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game)):
            assert (twin, twin.moves) == (game, game.moves)
            if game.moves:
                twin.undo()
                assert twin != game


def test_a_game_shows_itself() -> None:
    game = Game("e3", "cascade")
    assert eval(repr(game)) == game
    assert len(str(game).splitlines()) == 9
    picture = game._repr_svg_()  # type: ignore[attr-defined]  # for Jupyter alone
    assert len(ElementTree.fromstring(picture).findall(".//{*}circle")) == 5
    for name in "ggf", "pgn", "sgf", "json":
        again = Game(game.to_text(name))
        assert (again, again.moves) == (game, ["e3"])


def test_a_random_move_is_any_legal_one_and_follows_the_seed() -> None:
    game = Game("f5d6")
    random.seed(1)
    drawn = [game.random_move() for _ in range(200)]
    assert sorted(set(drawn)) == sorted(game.legal_moves())
    random.seed(1)
    assert [game.random_move() for _ in range(200)] == drawn
    assert Game(BLOCKED).random_move() == "pass"
    while not game.is_over:
        game.play(game.random_move())
    with pytest.raises(ValueError, match="over"):
        game.random_move()
