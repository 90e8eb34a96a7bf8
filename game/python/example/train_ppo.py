"""Trains Stable-Baselines3's PPO to land, tests it on starts that it has never seen, and saves a flight."""

import argparse
import time
from pathlib import Path
from typing import Any, NamedTuple

import gymnasium as gym
import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

from lander import LanderEnv, LanderVectorEnv

# Fifteen decisions a second make an episode about as many steps long as one of LunarLander-v3.
TICKS_PER_STEP = 8
TRAINING_LANDERS = 64
STEPS_BETWEEN_CHECKS = 8192
STARTS = 200
GOOD_ENOUGH = 0.97
# Training takes its seeds from --seed up, and so meets neither of these.
CHECK_SEED = 2**40
TEST_SEED = 2**41


class NativeVecEnv(VecEnv):
    """Stable-Baselines3's own vector interface, which resets within the step that ends an episode."""

    def __init__(self, envs: LanderVectorEnv) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        observations, _ = self.envs.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, _ = self.envs.step(self.actions)
        ended = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for i in np.flatnonzero(ended):
            infos[i] = {"terminal_observation": observations[i], "TimeLimit.truncated": truncated[i]}
        if ended.any():
            observations, _ = self.envs.reset(options={"reset_mask": ended})
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any) -> list[Any]:
        return [getattr(self.envs, method_name)(*args, **kwargs)]

    def env_is_wrapped(
        self, wrapper_class: type[gym.Wrapper[Any, Any, Any, Any]], indices: Any = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


class Check(NamedTuple):
    steps: int
    landed: float
    mean_return: float


def fly_starts(model: PPO, level: str, seed: int) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Flies one episode from each of the starts. Gives which landed, and their returns."""
    envs = LanderVectorEnv(STARTS, level, ticks_per_step=TICKS_PER_STEP)
    observations, _ = envs.reset(seed=seed)
    flying, landed, returns = np.ones(STARTS, np.bool_), np.zeros(STARTS, np.bool_), np.zeros(STARTS)
    while flying.any():
        actions, _ = model.predict(observations, deterministic=True)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        returns += rewards * flying
        landed |= flying & info.get("landed", False)
        flying &= ~(terminated | truncated)
    return landed, returns


def train(level: str, seed: int, seconds: float) -> tuple[PPO, list[Check]]:
    envs = NativeVecEnv(LanderVectorEnv(TRAINING_LANDERS, level, ticks_per_step=TICKS_PER_STEP))
    model = PPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.997),
        n_steps=128,
        batch_size=512,
        n_epochs=6,
        learning_rate=1e-3,
        gamma=0.997,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )
    curve: list[Check] = []
    deadline = time.monotonic() + seconds
    while True:
        landed, returns = fly_starts(model, level, CHECK_SEED)
        curve.append(Check(model.num_timesteps, float(landed.mean()), float(returns.mean())))
        print(f"{model.num_timesteps:9,} steps: lands {landed.mean():4.0%}, return {returns.mean():4.0f}")
        if landed.mean() >= GOOD_ENOUGH or time.monotonic() > deadline:
            return model, curve
        model.learn(STEPS_BETWEEN_CHECKS, reset_num_timesteps=False)


def save_flight(model: PPO, level: str, seed: int, path: Path) -> None:
    env = LanderEnv(level, ticks_per_step=TICKS_PER_STEP)
    observation, _ = env.reset(seed=seed)
    terminated = truncated = False
    while not (terminated or truncated):
        action, _ = model.predict(observation, deterministic=True)
        observation, _, terminated, truncated, _ = env.step(action)
    env.save_replay(path)


def save_curve(curve: list[Check], path: Path) -> None:
    figure = Figure(figsize=(8, 3), layout="constrained")
    thousands = [check.steps / 1000 for check in curve]
    for axes, title, values in zip(
        figure.subplots(1, 2),
        (f"Landed, % of {STARTS} starts", "Mean return"),
        ([100 * check.landed for check in curve], [check.mean_return for check in curve]),
        strict=True,
    ):
        axes.plot(thousands, values, marker=".")
        axes.set(title=title, xlabel="Thousands of steps")
        axes.grid(alpha=0.3)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="classic", help="a built-in level's name, or a path")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=9, help="the longest that it trains")
    parser.add_argument("--out", type=Path, default=Path("build/ppo"), help="a folder for what it saves")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)

    # The networks are too small to gain from more threads.
    torch.set_num_threads(1)
    began, processor_began = time.monotonic(), time.process_time()
    model, curve = train(arguments.level, arguments.seed, 60 * arguments.minutes)
    wall, processor = time.monotonic() - began, time.process_time() - processor_began
    print(f"Trained for {wall:.0f} s, with {processor:.0f} s of processor time.")

    landed, _ = fly_starts(model, arguments.level, TEST_SEED)
    print(f"It lands {landed.sum()} of {STARTS} unseen starts.")
    model.save(arguments.out / "model.zip")
    save_curve(curve, arguments.out / "learning-curve.png")
    save_flight(model, arguments.level, TEST_SEED + int(landed.argmax()), arguments.out / "flight.replay")
    print(f"Watch it with: lander --replay {arguments.out / 'flight.replay'}")


if __name__ == "__main__":
    main()
