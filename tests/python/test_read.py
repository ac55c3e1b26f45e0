import pickle
from pathlib import Path

import pytest
from support import DATA, printed_json, run

import outflank
from outflank import Game

FOLDERS = "archive", "board", "diagram", "ggf", "json", "link", "pgn", "sgf", "table", "transcript"
FILES = [min((DATA / "formats" / folder).iterdir()) for folder in FOLDERS]


@pytest.mark.parametrize("file", [*FILES, DATA / "formats/wthor/games.wtb"], ids=lambda f: f.name)
def test_records_are_those_of_the_command_line(file: Path) -> None:
    records = list(outflank.read(file))
    lines = run("convert", file, "--to", "json").stdout
    assert records
    assert [(r.game, r.game.moves, r.black, r.white, r.result, r.tags) for r in records] == [
        (r.game, r.game.moves, r.black, r.white, r.result, r.tags) for r in outflank.read(lines)
    ]
    solved = printed_json("solve", file, "--depth", 0)
    assert [r.game.position for r in records] == [f"{s['board']} {s['side']}" for s in solved]
    assert pickle.loads(pickle.dumps(records)) == records


def test_the_fields(tmp_path: Path) -> None:
    file = tmp_path / "棋譜\udcff.json"
    file.write_text(
        '{"id":7,"black":"高梨","white":"Åsa","event":"Cup","date":"2024-03-11","result":"W+4",'
        '"moves":["f5","d6"],"tags":{"Variant":"xot"}}\n{"id":"b","moves":["f5"],"result":"B+"}\n'
    )
    first, second = outflank.read(file)
    assert (first.black, first.white, first.event, first.date) == (
        "高梨",
        "Åsa",
        "Cup",
        "2024-03-11",
    )
    assert (first.id, first.result, first.winner, first.given_moves) == (7, -4, "O", 8)
    assert (second.id, second.result, second.winner, second.black) == ("b", None, "X", "")
    assert second.game == Game("f5")
    assert next(outflank.read(DATA / "othello.obf")).answers == {"h8": 8}


def test_a_bad_record_is_named_and_may_be_passed_over(tmp_path: Path) -> None:
    file = tmp_path / "games.txt"
    file.write_text("f5d6\n\nf5f5\n\nf5f6\n")
    records = outflank.read(file)
    assert next(records).game == Game("f5d6")
    with pytest.raises(ValueError, match="games.txt:3") as refusal:
        next(records)
    assert str(refusal.value) in run("convert", file, "--to", "obf").stderr

    errors: list[ValueError] = []
    assert len(list(outflank.read(file, on_error=errors.append))) == 2
    assert [str(error) for error in errors] == [str(refusal.value)]


@pytest.mark.parametrize("source", ["absent.wtb", Path("f5d6"), Path("-"), "absent\udcff.pgn"])
def test_a_missing_file_is_refused(source: str | Path) -> None:
    with pytest.raises(ValueError, match="No such file"):
        list(outflank.read(source))
