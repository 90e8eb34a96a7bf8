import itertools
import math
from typing import Any

import numpy as np
import pytest

from flying import fly, step
from lander import LanderEnv, LanderVectorEnv


def commands_flown(envs: LanderVectorEnv, actions: Any) -> Any:
    """Each lander's turn, and its thrust less its retro, as shares of the fullest. It flies `classic`."""
    envs.reset()
    observations = envs.step(actions)[0].astype(np.float64)
    angle, spin = observations[:, 4], observations[:, 5]
    push = (observations[:, 3] * 35 / 0.4 * 120 + 30) / np.cos(angle) / 78
    return np.stack([-spin / 0.4 / math.radians(120), push], 1)


def test_the_full_choices_are_every_way_to_hold_the_keys_and_begin_with_the_basic_ones() -> None:
    envs = LanderVectorEnv(12, controls="full", scatter=0, ticks_per_step=1)
    keys = np.array([(0, 0), (-1, 0), (0, 1), (1, 0), (-1, 1), (1, 1)])
    assert commands_flown(envs, np.arange(12)) == pytest.approx(np.vstack([keys, keys - (0, 0.3)]), abs=1e-4)


def test_full_continuous_actions_reach_every_throttle_and_turn_with_or_without_retro() -> None:
    wanted = np.array([(i / 255, (i % 255 - 127) / 127, r) for i, r in itertools.product(range(256), (0, 1))])
    throttle, turn, retro = wanted.T
    envs = LanderVectorEnv(len(wanted), continuous=True, controls="full", scatter=0, ticks_per_step=1)
    flown = commands_flown(envs, np.stack([2 * throttle - 1, turn, 2 * retro - 1], 1))
    assert flown == pytest.approx(np.stack([turn, throttle - 0.3 * retro], 1), abs=1e-4)


@pytest.mark.parametrize("ticks_per_step", [2, 8])
@pytest.mark.parametrize("controls", ["basic", "full"])
@pytest.mark.parametrize("continuous", [False, True])
@pytest.mark.parametrize("level", ["classic", "overhang", "post"])
def test_the_autopilots_actions_mostly_land(
    level: str, continuous: bool, controls: Any, ticks_per_step: int
) -> None:
    env = LanderEnv(level, continuous, controls=controls, ticks_per_step=ticks_per_step)

    def autopilot(_: Any) -> Any:
        action = env.autopilot_action()
        assert env.action_space.contains(action)
        return action

    assert sum(fly(env, autopilot, seed)[-1].info["is_success"] for seed in range(3)) >= 2


def test_the_autopilots_default_actions_lift_a_heavy_load() -> None:
    env = LanderEnv("idol", scatter=0)
    fly(env, lambda _: env.autopilot_action())
    assert "stone" in env.mission()["events"]


def test_the_autopilots_action_depends_on_the_state_alone() -> None:
    env, envs = LanderEnv("squall", True), LanderVectorEnv(1, "squall", True)
    env.reset(seed=0)
    states, actions = [], []
    for _ in range(100):
        states.append(env.get_state())
        actions.append(env.autopilot_action())
        step(env, actions[-1])
    for state, action in zip(states[::-7], actions[::-7], strict=True):
        envs.set_state(state)
        assert np.array_equal(envs.autopilot_action(), np.array([action]))
