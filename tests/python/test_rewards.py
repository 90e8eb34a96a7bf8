import math
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from flying import BUILT_IN, ERRAND, FLAT, ROOFED, coast, fly, level_file, steer
from lander import LanderEnv, LanderVectorEnv


def reward_for_drifting(folder: Path, level: str, start: list[int], velocity: list[int]) -> float:
    """Over half a second without gravity, in which only the place changes."""
    text = level.replace("[world]", "[world]\ngravity = 0")
    text += f"[lander]\nposition = {start}\nvelocity = {velocity}"
    env = LanderEnv(level_file(folder, text), reward="route", scatter=0)
    return sum(each.reward for each in fly(env, coast, most_steps=30))


def test_the_route_reward_leads_round_a_roof_and_not_into_it(tmp_path: Path) -> None:
    assert reward_for_drifting(tmp_path, ROOFED, [640, 400], [-40, 0]) > 4
    assert reward_for_drifting(tmp_path, ROOFED, [640, 400], [0, -40]) < 4
    assert reward_for_drifting(tmp_path, ROOFED, [640, 400], [40, 0]) < -4
    assert reward_for_drifting(tmp_path, ROOFED, [300, 200], [40, 0]) > 4


@pytest.mark.parametrize("reward", ["glide", "route"])
@pytest.mark.parametrize("presence", ['until = "soon"', 'after = "late"'])
def test_a_pad_that_is_not_there_is_not_led_to(tmp_path: Path, reward: Any, presence: str) -> None:
    plain = f"{FLAT}[lander]\nposition = [300, 500]\n"
    plain += '[[trigger]]\nname = "soon"\n[[trigger]]\nname = "late"\ndelay = 99\n'
    ledge = f"[[pad]]\nleft = 200\nright = 400\ny = 300\nfloating = true\n{presence}\n"
    without, beside = (
        fly(LanderEnv(level_file(tmp_path, text), reward=reward, scatter=0), coast, most_steps=30)[-1]
        for text in (plain, plain + ledge)
    )
    assert beside == without


def test_a_route_crosses_the_seam_where_the_world_wraps(tmp_path: Path) -> None:
    wall = "[[rock]]\npoints = [[400, 50], [420, 50], [420, 5000], [400, 5000]]\n"
    for edges, way in (("wrap", [-40, 0]), ("walls", [0, 40])):
        level = f'{FLAT}{wall}[world]\nedges = "{edges}"\n'
        assert reward_for_drifting(tmp_path, level, [200, 400], way) > 3


def test_with_the_pad_in_sight_the_route_reward_follows_the_manuals_formula(tmp_path: Path) -> None:
    def potential(seen: list[float]) -> float:
        x, y, vx, vy, angle, _, left, right = seen
        gate = min(abs(640 * x) / 2, 32)
        way = np.array([-640 * x, gate - 360 * y - 16])
        length = math.hypot(*way) + gate
        wanted = way / math.hypot(*way) * 0.6 * 20 * math.sqrt(length / 32)
        off_route = math.hypot(vx - wanted[0] * 0.4 / 20, vy - wanted[1] * 0.4 / 35)
        return -100 * (length / 360 + off_route) - 50 * abs(angle) + 10 * (left + right)

    env = LanderEnv(level_file(tmp_path, FLAT), reward="route")
    before = env.reset(seed=0)[0].tolist()
    steps = fly(env, steer)
    assert steps[-1].info["landed"]
    for each in steps:
        cost = [0, 0.5, 5, 0.5][steer(np.array(before, np.float32))] / 60
        expected = potential(each.observation) - potential(before) - cost + 100 * each.terminated
        assert each.reward == pytest.approx(expected, abs=1e-3)
        before = each.observation


def test_the_route_to_the_next_stop_is_no_loss(tmp_path: Path) -> None:
    steps = fly(LanderEnv(level_file(tmp_path, ERRAND), reward="route", scatter=0), steer)
    assert steps[-1].info["stops_made"] == 2
    assert sum(each.reward > 100 for each in steps) == 2
    assert min(each.reward for each in steps) > -25


@pytest.mark.parametrize("level", BUILT_IN)
def test_a_reward_changes_nothing_else_and_is_always_finite(level: str) -> None:
    glide = LanderVectorEnv(8, level, ticks_per_step=30, scatter=4)
    route = LanderVectorEnv(8, level, reward="route", ticks_per_step=30, scatter=4)
    glide.reset(seed=0)
    route.reset(seed=0)
    glide.action_space.seed(0)
    for _ in range(100):
        actions = glide.action_space.sample()
        observations, rewards, *_ = route.step(actions)
        assert np.array_equal(observations, glide.step(actions)[0])
        assert np.isfinite(rewards).all()


def test_the_score_reward_is_the_score_at_the_end_alone() -> None:
    env = LanderEnv(reward="score")
    *earlier, last = fly(env, steer)
    assert {each.reward for each in earlier} == {0}
    assert last.reward == last.info["score"] > 1000
    assert {each.reward for each in fly(env, coast)} == {0}
