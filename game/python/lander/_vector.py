"""Many landers as one native Gymnasium vector environment."""

import math
from collections.abc import Sequence
from functools import cached_property
from numbers import Integral
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from lander._actions import action_space, checked
from lander._checks import check_choice, check_number, check_reset_options
from lander._env import LanderEnv
from lander._landers import RENDER_MODES, Flags, Floats, Landers, Levels, Options, Snapshot, SpecWithLimit
from lander._native import NO_LIMIT

MOST_ENVS = 2**24


def _masked(mask: Flags, **arrays: Any) -> dict[str, Any]:
    """An info in Gymnasium's layout, where each key has a mask that says which landers it is for."""
    return arrays | {f"_{key}": mask.copy() for key in arrays}


class LanderVectorEnv(SpecWithLimit, VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """``num_envs`` landers that step together, on one thread and without the GIL.

    Each flies exactly as a `LanderEnv` with its seed, whose options these are.

    Args:
        max_episode_steps: Stands in for the TimeLimit wrapper.
        autoreset_mode: When an ended episode gives way to the next, as Gymnasium defines it.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60, "autoreset_mode": AutoresetMode.NEXT_STEP}
    autoreset_mode = AutoresetMode.NEXT_STEP

    def __init__(
        self,
        num_envs: int = 1,
        level: Levels = "classic",
        continuous: bool = False,
        render_mode: str | None = None,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Unpack[Options],
    ) -> None:
        check_number("num_envs", num_envs, Integral, 1, MOST_ENVS)
        if not isinstance(autoreset_mode, AutoresetMode):
            check_choice("autoreset_mode", autoreset_mode, [mode.value for mode in AutoresetMode])
        step_limit = NO_LIMIT
        if max_episode_steps is not None and max_episode_steps != -1:  # Gymnasium's way to ask for none.
            check_number("max_episode_steps", max_episode_steps, Integral, 1, math.inf)
            step_limit = min(int(max_episode_steps), NO_LIMIT)

        self.num_envs = int(num_envs)
        recorded = render_mode is not None
        self._landers = landers = Landers(
            self.num_envs, level, continuous, render_mode, recorded=recorded, step_limit=step_limit, **options
        )
        self.render_mode = render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {
            "render_fps": landers.render_fps,
            "autoreset_mode": self.autoreset_mode,
        }
        self.single_observation_space = landers.observation_space()
        self.single_action_space = action_space(landers.continuous, landers.full_controls)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Lander ``i`` gets ``seed + i``, or ``seed[i]``. ``options["reset_mask"]`` picks which to reset."""
        check_reset_options(options, ["reset_mask"])
        seeds = self._seed_for_each(seed)
        lanes = self._lanes_in((options or {}).get("reset_mask"))
        super().reset(seed=seeds[0])
        self._landers.reset({lane: seeds[lane] for lane in lanes}, self.np_random)
        if self.render_mode == "human":
            self._landers.show()
        return self._landers.observe(range(self.num_envs)), self._level_info()

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Flags, Flags, dict[str, Any]]:
        """Where any episode ends, the info has arrays that are masked in Gymnasium's usual way."""
        landers = self._landers
        array = checked(actions, (self.num_envs,), landers.continuous, landers.full_controls)
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._check_that_none_is_over()
        observations, rewards, terminated, truncated, ended = landers.step(array)
        if self.render_mode == "human":
            landers.show()
        info = self._level_info()
        if ended:
            over = terminated | truncated
            info |= self._outcome_info(over)
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                info = self._begin_next(over, observations, info)
        return observations, rewards, terminated, truncated, info

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        """With ``"rgb_array"``, a picture of each lander. Each step draws the first for "human"."""
        if self.render_mode != "rgb_array":
            return None
        return tuple(map(self._landers.picture, range(self.num_envs)))

    def autopilot_action(self) -> NDArray[Any]:
        """The autopilot's action for each lander, ready for `step`."""
        return np.array([self._landers.autopilot_action(lane) for lane in range(self.num_envs)])

    def get_state(self) -> tuple[Snapshot, ...]:
        """A snapshot of each lander."""
        return tuple(map(self._landers.get_state, range(self.num_envs)))

    def set_state(self, states: Snapshot | Sequence[Snapshot]) -> Floats:
        """Gives each lander its own snapshot, or all the same one. Returns their observations."""
        self._landers.set_states(range(self.num_envs), self._for_each("states", states))
        return self._landers.observe(range(self.num_envs))

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Calls a method of `LanderEnv` on each lander, or reads an attribute of each."""
        if name in ("reset", "step", "close"):
            raise ValueError(f"use the vector environment's own {name}(), and not call({name!r})")
        found = (getattr(env, name) for env in self._singles)
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each lander, and anything else is for all."""
        for env, value in zip(self._singles, self._for_each("values", values), strict=True):
            setattr(env, name, value)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes one whose options were refused.
        if hasattr(self, "_landers"):
            self._landers.close()

    @cached_property
    def _singles(self) -> list[LanderEnv]:
        """Each lane as a single environment, which must not be stepped."""
        singles = [LanderEnv.__new__(LanderEnv) for _ in range(self.num_envs)]
        for lane, env in enumerate(singles):
            env._fly_in(self._landers, lane, self.render_mode)
            env.spec = self.spec
        return singles

    def _for_each(self, name: str, values: Any) -> Sequence[Any]:
        if not isinstance(values, list | tuple):
            return [values] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"there are {len(values)} {name} for {self.num_envs} environments")
        return values

    def _seed_for_each(self, seed: Any) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if np.ndim(seed) == 0:
            check_number("seed", seed, Integral, 0, math.inf)
            return list(range(int(seed), int(seed) + self.num_envs))
        for each in self._for_each("seeds", list(seed)):
            if each is not None:
                check_number("each seed", each, Integral, 0, math.inf)
        return [None if each is None else int(each) for each in seed]

    def _lanes_in(self, reset_mask: ArrayLike | None) -> list[int]:
        mask = np.ones(self.num_envs, np.bool_) if reset_mask is None else np.asarray(reset_mask)
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {mask.shape} of {mask.dtype}")
        return list(np.flatnonzero(mask).tolist())

    def _check_that_none_is_over(self) -> None:
        for lane in range(self.num_envs):
            if any(self._landers.ending(lane)):
                raise ResetNeeded(f"environment {lane} has ended: reset it with options['reset_mask']")

    def _level_info(self) -> dict[str, Any]:
        if (names := self._landers.level_names) is None:
            return {}
        return {
            "level": names.take(self._landers.level_indices()),
            "_level": np.ones(self.num_envs, np.bool_),
        }

    def _outcome_info(self, over: Flags) -> dict[str, Any]:
        landed = np.zeros(self.num_envs, np.bool_)
        score = np.zeros(self.num_envs, np.int64)
        reasons = np.empty(self.num_envs, object)
        stops = np.zeros(self.num_envs, np.int64)
        for lane in over.nonzero()[0].tolist():
            landed[lane], score[lane], reasons[lane], stops[lane] = self._landers.outcome(lane)
        return _masked(
            over,
            landed=landed,
            is_success=landed.copy(),
            score=score,
            crash_reasons=reasons,
            stops_made=stops,
        )

    def _begin_next(self, over: Flags, observations: Floats, final_info: dict[str, Any]) -> dict[str, Any]:
        """Puts new starts in `observations` where an episode is over, and returns the info for the step."""
        lanes = over.nonzero()[0].tolist()
        final_observations = np.empty(self.num_envs, object)
        for lane in lanes:
            final_observations[lane] = observations[lane].copy()
        if "level" in final_info:
            final_info["_level"] = over.copy()
        self._landers.reset(dict.fromkeys(lanes), self.np_random)
        observations[lanes] = self._landers.observe(lanes)
        return self._level_info() | _masked(over, final_obs=final_observations, final_info=final_info)
