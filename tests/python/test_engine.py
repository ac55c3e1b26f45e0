from dataclasses import asdict

import pytest
from support import BLOCKED, DATA, ENDGAME, RULES, WIPE_OUT, printed_json, random_positions

import outflank
from outflank import Engine, Game


def test_a_solve_is_proved_and_its_line_ends_at_the_score(engine: Engine) -> None:
    result = engine.solve(ENDGAME)
    assert (result.move, result.score, result.exact) == ("a2", 38, True)
    assert (result.lower, result.upper, result.depth, result.confidence) == (38, 38, 20, 100)
    assert result.nodes > 1000
    game = Game(ENDGAME)
    for move in result.pv:
        game.play(move)
    assert (game.is_over, game.margin) == (True, 38)


@pytest.mark.parametrize("rules", ["othello", "cascade"])
def test_solves_agree_with_the_independent_answers(engine: Engine, rules: str) -> None:
    records = [r for r in outflank.read(DATA / f"{rules}.obf", rules=rules) if r.game.empties < 12]
    assert len(records) > 100
    for record in records:
        result = engine.solve(record, best="all")
        assert all(line.exact for line in result.moves)
        assert record.answers.items() <= {line.move: line.score for line in result.moves}.items()
        assert engine.outcome(record) == (result.score > 0) - (result.score < 0)


def test_a_search_says_that_it_proves_nothing(engine: Engine) -> None:
    result = engine.search("f5d6", depth=8, best=3)
    assert (result.exact, result.lower, result.upper, result.depth) == (False, -64, 64, 8)
    scores = [line.score for line in result.moves]
    assert scores == sorted(scores, reverse=True)
    assert len(scores) == 3
    assert not any(line.exact for line in result.moves)
    assert engine.search("f5d6", depth=0).move is None
    assert not engine.search("f5d6", nodes=1000).exact
    assert not engine.search("f5d6", move_time=0.01).exact


def test_a_search_is_that_of_the_command_line_whatever_came_before(engine: Engine) -> None:
    engine.search("f5d6", depth=12)
    result = engine.search("f5d6", depth=6)
    (line,) = printed_json("solve", "f5d6", "--depth", 6, "--threads", 1)
    assert (result.pv, result.nodes) == (line["pv"], line["nodes"])
    assert result.score == pytest.approx(line["score"], abs=0.006)


def test_the_end_of_the_game_and_a_pass(engine: Engine) -> None:
    result = engine.solve(WIPE_OUT)
    assert (result.move, result.pv, result.score, result.exact) == (None, [], -64, True)
    assert engine.solve(BLOCKED).pv == ["pass", "c1"]
    assert engine.choose_move(BLOCKED, level=1) == "pass"
    with pytest.raises(ValueError, match="the game is over"):
        engine.choose_move(WIPE_OUT)


def match(engine: Engine, rules: str, levels: dict[str, int]) -> Game:
    game = Game(rules=rules)
    while not game.is_over:
        game.play(engine.choose_move(game, level=levels[game.side]))
    return game


@pytest.mark.parametrize("rules", RULES)
def test_a_higher_level_wins(rules: str) -> None:
    engine = Engine(seed=1)
    assert match(engine, rules, {"X": 12, "O": 1}).winner == "X"
    assert match(engine, rules, {"X": 1, "O": 12}).winner == "O"


def test_only_a_seed_repeats_a_game() -> None:
    games = [match(Engine(seed=s), "othello", {"X": 2, "O": 2}) for s in (5, 5, 6, None, None)]
    assert games[0].moves == games[1].moves
    assert len(set(games)) == 4


def test_a_review_is_that_of_the_command_line(engine: Engine) -> None:
    *_, game = random_positions("othello", 1)
    review = asdict(engine.review(game, depth=3, exact=8, skip=2))
    (line,) = printed_json(
        "analyze", "".join(game.moves), "--depth", 3, "--exact", 8, "--skip", 2, "--threads", 1
    )
    line["plies"] = [{"book": False, "given": False} | ply for ply in line["plies"]]
    assert review == {key: line[key] for key in review}
    assert review["summary"]["X"]["total_loss"] > 0


def test_a_review_of_a_record_knows_its_given_moves(engine: Engine) -> None:
    (record,) = outflank.read('{"moves":"f5d6c3d3c4f4f6f3e6e7","tags":{"Variant":"xot"}}')
    assert [ply.given for ply in engine.review(record, depth=1).plies] == [True] * 8 + [False] * 2
