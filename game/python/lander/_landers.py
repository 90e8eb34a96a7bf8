"""What the two environments share: checked options and actions, spaces, and the native episodes."""

import math
import os
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from lander import _native
from lander._pictures import Camera

StrPath = str | os.PathLike[str]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

RENDER_MODES = ["rgb_array"]
LARGEST_PICTURE = 8192


def check_number(name: str, value: Any, kind: type, least: float, most: float) -> None:
    wanted = "a whole number" if kind is Integral else "a number"
    number: Any = value
    if not isinstance(value, kind) or isinstance(value, bool):
        raise TypeError(f"{name} must be {wanted}, not {value!r}")
    if not least <= number <= most:
        raise ValueError(f"{name} must be {wanted} from {least:.10g} to {most:.10g}, not {value!r}")


def _check_rendering(mode: str | None, size: tuple[int, int]) -> None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be 'rgb_array' or None, not {mode!r}")
    if np.shape(size) != (2,):
        raise ValueError(f"render_size must be (width, height), not {size!r}")
    for side in size:
        check_number("each side of render_size", side, Integral, 1, LARGEST_PICTURE)


class Landers:
    """Some landers on one level. Every array has a row for each."""

    def __init__(
        self,
        size: int,
        *,
        recorded: bool,
        level: StrPath,
        continuous: bool,
        render_mode: str | None,
        render_size: tuple[int, int],
        ticks_per_step: int,
        time_limit: float,
        scatter: float,
        max_episode_steps: int | None = None,
    ) -> None:
        if not isinstance(level, str | os.PathLike):
            raise TypeError(f"level must be a built-in level's name or a path, not {level!r}")
        if continuous not in (False, True):
            raise TypeError(f"continuous must be True or False, not {continuous!r}")
        _check_rendering(render_mode, render_size)
        check_number("ticks_per_step", ticks_per_step, Integral, 1, _native.LONGEST_REPLAY)
        rate = _native.TICKS_PER_SECOND
        check_number("time_limit", time_limit, Real, 0.01, _native.LONGEST_REPLAY / rate)
        check_number("scatter", scatter, Real, 0, _native.WIDEST_SCATTER)
        tick_limit = round(time_limit * rate)
        if max_episode_steps is not None:
            check_number("max_episode_steps", max_episode_steps, Integral, 1, math.inf)
            tick_limit = min(tick_limit, int(max_episode_steps) * int(ticks_per_step))

        self.size = size
        self.continuous = bool(continuous)
        self.steps_per_second = rate / ticks_per_step
        self._episodes = _native.Episodes(
            level, size, recorded, int(ticks_per_step), tick_limit, float(scatter)
        )
        self._camera = Camera(render_size)
        self._begun = False

    def observation_space(self) -> spaces.Box:
        high = np.array(_native.HIGHEST_OBSERVATION, dtype=np.float32)
        low = -high
        low[6:] = 0
        return spaces.Box(low, high)

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (2,), np.float32) if self.continuous else spaces.Discrete(4)

    def reset(self, lanes: Iterable[int], seeds: list[int | None], random: np.random.Generator) -> Floats:
        """A lane without a seed goes on to its next episode. The first time, `random` seeds them all."""
        if not self._begun:
            for lane, drawn in enumerate(random.integers(2**63, size=self.size).tolist()):
                self._episodes.seed(lane, drawn)
                self._episodes.restart(lane)
            self._begun = True
        for lane in lanes:
            if (seed := seeds[lane]) is not None:
                self._episodes.seed(lane, int(seed) % 2**64)
            self._episodes.restart(lane)
        return self.observe()

    def observe(self) -> Floats:
        observations = np.empty((self.size, 8), np.float32)
        self._episodes.observe(observations)
        return observations

    def checked(self, actions: ArrayLike, lanes: tuple[int, ...]) -> NDArray[Any]:
        """`lanes` is the shape that the caller gives its landers: none for a single one."""
        array = np.asarray(actions)
        shape, kinds = ((*lanes, 2), "fiu") if self.continuous else (lanes, "iu")
        if array.shape == shape and array.dtype.kind in kinds:
            return array
        name = "the actions" if lanes else "the action"
        if array.dtype.kind not in kinds:
            wanted = "numbers" if self.continuous else "whole numbers, unless continuous=True"
            got = f"an array of {array.dtype}" if array.size > 2 else repr(actions)
            raise TypeError(f"actions are {wanted}, but got {got}")
        raise ValueError(f"{name} must have the shape {shape}, not {array.shape}")

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Floats, Flags, Flags, int]:
        """Gives observations, rewards, terminations, truncations, and how many episodes ended."""
        self._require_reset("step")
        results = (
            np.empty((self.size, 8), np.float32),
            np.empty(self.size, np.float32),
            np.empty(self.size, np.bool_),
            np.empty(self.size, np.bool_),
        )
        if self.continuous:
            ended = self._episodes.step_continuous(np.ascontiguousarray(actions, np.float32), *results)
        else:
            ended = self._episodes.step_discrete(np.ascontiguousarray(actions, np.int64), *results)
        return (*results, ended)

    def outcome(self, lane: int) -> tuple[bool, int, list[str], int]:
        return self._episodes.outcome(lane)

    def picture(self, lane: int) -> NDArray[np.uint8]:
        self._require_reset("render")
        return self._camera.take(self._episodes, lane)

    def save_replay(self, lane: int, path: StrPath) -> None:
        self._require_reset("save_replay")
        self._episodes.save_replay(lane, os.fspath(path))

    def close(self) -> None:
        self._camera.close()

    def _require_reset(self, call: str) -> None:
        if not self._begun:
            raise ResetNeeded(f"call reset() before {call}()")
