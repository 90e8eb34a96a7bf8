"""Many landers as one native Gymnasium vector environment."""

import math
from collections.abc import Sequence
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from lander._landers import RENDER_MODES, Flags, Floats, Landers, StrPath, check_number

MOST_ENVS = 2**24


class LanderVectorEnv(VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """``num_envs`` landers that step together, on one thread and without the GIL.

    Each flies exactly as a `LanderEnv` with its seed, whose options these are. One whose episode has
    ended begins its next in the following step, which ignores its action. ``max_episode_steps`` stands in
    for the TimeLimit wrapper.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        level: StrPath = "classic",
        continuous: bool = False,
        render_mode: str | None = None,
        *,
        render_size: tuple[int, int] = (960, 544),
        ticks_per_step: int = 2,
        time_limit: float = 180,
        scatter: float = 1,
        max_episode_steps: int | None = None,
    ) -> None:
        check_number("num_envs", num_envs, Integral, 1, MOST_ENVS)
        self.num_envs = int(num_envs)
        self._landers = Landers(
            self.num_envs,
            recorded=render_mode is not None,
            level=level,
            continuous=continuous,
            render_mode=render_mode,
            render_size=render_size,
            ticks_per_step=ticks_per_step,
            time_limit=time_limit,
            scatter=scatter,
            max_episode_steps=max_episode_steps,
        )
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": self._landers.steps_per_second}
        self.single_observation_space = self._landers.observation_space()
        self.single_action_space = self._landers.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Lander ``i`` gets ``seed + i``, or ``seed[i]``. ``options["reset_mask"]`` picks which to reset."""
        seeds = self._seed_for_each(seed)
        lanes = self._lanes_in((options or {}).get("reset_mask"))
        super().reset(seed=seeds[0])
        return self._landers.reset(lanes, seeds, self.np_random), {}

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        """Where any episode ends, the info has arrays that are masked in Gymnasium's usual way."""
        checked = self._landers.checked(actions, (self.num_envs,))
        observations, rewards, terminated, truncated, ended = self._landers.step(checked)
        info = self._info_for(terminated | truncated) if ended else {}
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        """A picture of each lander. None without a ``render_mode``."""
        return tuple(map(self._landers.picture, range(self.num_envs))) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes one whose options were refused.
        if hasattr(self, "_landers"):
            self._landers.close()

    def _seed_for_each(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            check_number("seed", seed, Integral, 0, math.inf)
            return list(range(int(seed), int(seed) + self.num_envs))
        if len(seed) != self.num_envs:
            raise ValueError(f"there are {len(seed)} seeds for {self.num_envs} environments")
        for each in seed:
            if each is not None:
                check_number("each seed", each, Integral, 0, math.inf)
        return [None if each is None else int(each) for each in seed]

    def _lanes_in(self, reset_mask: ArrayLike | None) -> list[int]:
        mask = np.ones(self.num_envs, np.bool_) if reset_mask is None else np.asarray(reset_mask)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {mask.shape} of {mask.dtype}")
        return list(np.flatnonzero(mask).tolist())

    def _info_for(self, ended: Flags) -> dict[str, Any]:
        landed = np.zeros(self.num_envs, np.bool_)
        score = np.zeros(self.num_envs, np.int64)
        reasons = np.empty(self.num_envs, object)
        stops_made = np.zeros(self.num_envs, np.int64)
        for lane in np.flatnonzero(ended).tolist():
            landed[lane], score[lane], reasons[lane], stops_made[lane] = self._landers.outcome(lane)
        info = {"landed": landed, "score": score, "crash_reasons": reasons, "stops_made": stops_made}
        return info | {f"_{key}": ended.copy() for key in info}
