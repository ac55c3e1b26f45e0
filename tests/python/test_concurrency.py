import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import random_positions, run_python

from outflank import Engine, Game, batch

GAMES = [game for game in random_positions("othello", 8) if game.empties == 12]
INHERITED = Engine(threads=2)

# None of these would end in a lifetime.
ENDLESS: dict[str, Callable[[Engine], object]] = {
    "solve": lambda engine: engine.solve(Game()),
    "search": lambda engine: engine.search(Game(), depth=59),
    "choose_move": lambda engine: engine.choose_move("f5d6c3", depth=50, confidence=100),
    "review": lambda engine: engine.review("f5d6", exact=60),
    "one row": lambda _: batch.solve(batch.start(1)),
    "many rows": lambda _: batch.search(batch.start(1_000_000), depth=16, confidence=100),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_a_search_and_the_engine_goes_on(name: str) -> None:
    engine = Engine(threads=2, book="none")
    # The timer's thread gets to run only if the search lets go of the GIL.
    threading.Timer(0.1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name](engine)
    assert engine.solve(GAMES[0]).score == INHERITED.solve(GAMES[0]).score


def test_ctrl_c_stops_the_wait_for_input() -> None:
    script = "import outflank; records = outflank.read('-'); print(flush=True); next(records)"
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=pipe, stdout=pipe, stderr=pipe
    ) as child:
        assert child.stdout and child.stdout.readline()
        threading.Timer(0.1, child.send_signal, [signal.SIGINT]).start()
        assert child.wait(60) == -signal.SIGINT


def test_threads_take_turns_at_one_engine(engine: Engine) -> None:
    with ThreadPoolExecutor(4) as pool:
        scores = [result.score for result in pool.map(engine.solve, GAMES * 5)]
    assert scores == batch.solve(batch.from_games(GAMES * 5)).score.tolist()


def solve_with_inherited(game: Game) -> float:
    assert batch.solve([game.bitboards]).exact.all()
    return INHERITED.solve(game).score


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_pools_of_processes(method: str) -> None:
    expected = [INHERITED.solve(game).score for game in GAMES]
    # The fork happens while a thread is at the engine.
    busy = threading.Thread(target=INHERITED.search, args=[Game()], kwargs={"move_time": 0.5})
    busy.start()
    busy.join(0.1)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(solve_with_inherited, GAMES).get(120) == expected
        assert [r.score for r in pool.map_async(INHERITED.solve, GAMES).get(120)] == expected
    busy.join()


def test_a_pickled_engine_keeps_its_options() -> None:
    engine = pickle.loads(pickle.dumps(Engine(rules="reversi")))
    assert engine.search("d4", depth=1).move in ["e4", "d5", "e5"]


def test_python_exits_cleanly_while_a_daemon_thread_searches() -> None:
    script = """
import threading, time, outflank
class Slow:
    def __del__(self, sleep=time.sleep): sleep(0.1)
slow = Slow()
threading.Thread(target=outflank.Engine().solve, args=[""], daemon=True).start()
time.sleep(0.1)
print("done")
"""
    assert run_python("-c", script) == "done\n"
