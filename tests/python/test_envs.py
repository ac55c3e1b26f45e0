import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from support import BLOCKED, RULES, WIPE_OUT

from outflank import Engine, batch
from outflank.envs import pettingzoo as two_agents
from outflank.envs.gymnasium import OthelloEnv


# PettingZoo knows by name which of its own games have masks, and reversi's board starts empty.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each|numpy array is all)")
@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_passes_its_api_test(rules: str) -> None:
    api_test(two_agents.env(rules), num_cycles=200)
    seed_test(lambda: two_agents.env(rules), num_cycles=100)


@pytest.mark.parametrize(
    ("start", "moves", "rewards"),
    [(WIPE_OUT[:-2], ["c5"], [1, -1]), (BLOCKED, ["pass", "c1"], [-1, 1]), ("", ["a1"], [-1, 1])],
)
def test_pettingzoo_rewards_the_winner(start: str, moves: list[str], rewards: list[int]) -> None:
    env = two_agents.env()
    env.reset(options={"start": start})
    for move in moves:
        env.step(batch.MOVE_NAMES.index(move))
    last = {}
    for agent in env.agent_iter():
        _, last[agent], has_ended, _, _ = env.last()
        assert has_ended
        env.step(None)
    assert [last["player_0"], last["player_1"]] == rewards


def test_each_agent_sees_its_own_discs_first() -> None:
    env = two_agents.OthelloEnv()
    env.reset(options={"start": "f5"})
    black, white = env.observe("player_0"), env.observe("player_1")
    assert black["observation"].sum((0, 1)).tolist() == [4, 1]
    assert black["observation"][4, 5, 0] == white["observation"][4, 5, 1] == 1
    assert (black["action_mask"].sum(), white["action_mask"].sum()) == (0, 3)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", RULES)
def test_gymnasium_passes_its_checker(rules: str) -> None:
    check_env(gymnasium.make("outflank/Othello-v0", level=2, rules=rules).unwrapped)


@pytest.mark.parametrize("side", "XO")
@pytest.mark.parametrize(("agent", "opponent", "expected"), [(12, 1, 1), (1, 12, -1)])
def test_gymnasium_plays_at_its_level(side: str, agent: int, opponent: int, expected: int) -> None:
    env, engine = OthelloEnv(level=opponent, side=side), Engine(seed=1)
    _, info = env.reset(seed=1)
    rewards, has_ended = [], False
    while not has_ended:
        action = batch.MOVE_NAMES.index(engine.choose_move(env.game, level=agent))
        assert info["action_mask"][action] and env.action_masks()[action]
        observation, reward, has_ended, _, info = env.step(action)
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [expected]
    assert (observation[0].sum() > observation[1].sum()) == (expected == 1)


def test_in_gymnasium_an_illegal_action_loses() -> None:
    env = OthelloEnv()
    env.reset(seed=1)
    _, reward, has_ended, _, info = env.step(0)
    assert (reward, has_ended, info["illegal"]) == (-1, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
