import copy
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
import pytest

from flying import ERRAND, ID, MISSIONS, fly, level_file, random_pilot, steer, step
from lander import LanderEnv, _native

Copier = Callable[[Any], Any]


def through_pickle(value: Any) -> Any:
    return pickle.loads(pickle.dumps(value))


copiers = pytest.mark.parametrize("copier", [copy.deepcopy, through_pickle])


@copiers
@pytest.mark.parametrize("continuous", [False, True])
def test_a_copy_flies_on_alike_through_later_episodes(copier: Copier, continuous: bool) -> None:
    env = gym.make(ID, level="squall", continuous=continuous, ticks_per_step=8)
    fly(env, random_pilot(env), most_steps=20)
    twin = copier(env)
    for _ in range(500):
        result = step(env, env.action_space.sample())
        assert step(twin, twin.action_space.sample()) == result
        if result.terminated or result.truncated:
            assert np.array_equal(env.reset()[0], twin.reset()[0])


@copiers
def test_a_copy_at_any_step_of_a_mission_is_exact_and_needs_no_file(copier: Copier, tmp_path: Path) -> None:
    level = level_file(tmp_path, ERRAND)
    env, twin = LanderEnv(level, scatter=0.1), LanderEnv(level, scatter=0.1)
    level.unlink()
    observation, _ = twin.reset(seed=0)
    for expected in fly(env, steer):
        twin = copier(twin)
        assert step(twin, steer(observation)) == expected
        observation = np.array(expected.observation, np.float32)
    assert expected.info["stops_made"] == 2
    env.save_replay(tmp_path / "env")
    twin.save_replay(tmp_path / "twin")
    assert (tmp_path / "env").read_text() == (tmp_path / "twin").read_text()


@copiers
def test_a_copy_from_before_the_first_reset_is_the_same_environment(copier: Copier) -> None:
    env = gym.make(ID, level="eagle")
    assert fly(copier(env), steer, most_steps=50) == fly(env, steer, most_steps=50)


@copiers
@pytest.mark.parametrize("level", ["squall", *MISSIONS])
def test_a_copy_of_a_vector_environment_keeps_its_pending_resets(copier: Copier, level: str | Path) -> None:
    envs = gym.make_vec(ID, 50, level=level, ticks_per_step=12)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    while not envs.step(envs.action_space.sample())[4]:
        pass
    twin = copier(envs)
    for _ in range(100):
        actions = envs.action_space.sample()
        for result, twins in zip(envs.step(actions)[:4], twin.step(actions)[:4], strict=True):
            assert np.array_equal(result, twins)


def test_a_pickle_from_a_newer_release_is_refused() -> None:
    episodes: Any = _native.Episodes.__new__(_native.Episodes)
    with pytest.raises(ValueError, match="newer release"):
        episodes.__setstate__((2,))
