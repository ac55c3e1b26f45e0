"""The wheel as it is installed, and what the manual shows."""

import csv
import re
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
from support import DATA, ROOT, printed_json, random_positions, run, run_python

import outflank

EXAMPLES = ROOT / "docs" / "examples"


def test_the_wheel_has_types_the_command_and_the_weights_once() -> None:
    folder = Path(outflank.__file__).parent
    assert folder.is_relative_to(sys.prefix)
    assert {"py.typed", "_core.pyi"} <= {file.name for file in folder.iterdir()}
    assert outflank.__version__ == distribution("outflank").version
    assert run("--version").stdout.startswith(f"outflank {outflank.__version__}\n")
    assert run_python("-m", "outflank", "--version") == run("--version").stdout
    weights = min((ROOT / "eval" / "defaults").glob("*.weights")).read_bytes()[:4096]
    assert sum(weights in file.read_bytes() for file in folder.iterdir() if file.is_file()) == 1


def test_the_command_keeps_its_streams_and_status() -> None:
    assert run("gtp", text="name\n").stdout == "= outflank\n\n"
    assert (run("solve", "f5f5").returncode, run("solve", "--nonsense").returncode) == (1, 2)


def test_numpy_is_imported_only_for_batches() -> None:
    check = "print('numpy' in sys.modules)"
    script = f"import sys, outflank; {check}; outflank.batch; {check}"
    assert run_python("-c", script).split() == ["False", "True"]


def test_the_manual_runs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    manual = (ROOT / "docs" / "python.md").read_text()
    blocks = re.findall(r"^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    assert len(blocks) >= 4
    monkeypatch.chdir(tmp_path)
    Path("WTH_2024.wtb").symlink_to(DATA / "formats" / "wthor" / "games.wtb")
    exec("\n".join(blocks), {})


def test_the_model_learns_and_plays() -> None:
    output = run_python(EXAMPLES / "learn.py")
    explained, wins = map(int, re.findall(r"(?:explains|won) (\d+)", output))
    assert explained >= 60
    assert wins >= 5


def test_two_workers_label_a_file(tmp_path: Path) -> None:
    file = tmp_path / "positions.obf"
    file.write_text("".join(f"{game.position}\n" for game in random_positions("othello", 100)))
    limits = "--depth", 2, "--exact", 6
    output = run_python(EXAMPLES / "label_with_dask.py", file, *limits, "--chunk", 300)
    rows = list(csv.DictReader(output.splitlines()))
    lines = printed_json("solve", file, *limits)
    assert len(rows) > 6000
    assert [(row["position"], row["move"], row["exact"]) for row in rows] == [
        (f"{line['board']} {line['side']}", line["move"] or "", str(line["exact"]))
        for line in lines
    ]
    scores = [line["score"] for line in lines]
    assert [float(row["score"]) for row in rows] == pytest.approx(scores, abs=0.006)
