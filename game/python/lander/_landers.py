"""What the two environments share: checked options, spaces, and the native episodes."""

import dataclasses
import math
import os
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from lander import _native
from lander._actions import Action, nearest_action
from lander._checks import check_choice, check_flag, check_number
from lander._pictures import Camera

StrPath = str | os.PathLike[str]
Levels = StrPath | Sequence[StrPath]
Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]

RENDER_MODES = ["human", "rgb_array"]
LARGEST_PICTURE = 8192
LONGEST_SECONDS = _native.LONGEST_REPLAY / _native.TICKS_PER_SECOND


class Options(TypedDict, total=False):
    """The keyword options of both environments.

    Attributes:
        reward: "glide" measures straight to the pad, "route" round what is solid, and "score" is the game's
            score at the end alone.
        controls: "basic" is LunarLander-v3's actions, and "full" every command that a player can give.
        ticks_per_step: How long an action lasts. There are 120 ticks in a second.
        time_limit: The seconds of flight after which an episode is truncated.
        idle_limit: The seconds at rest on a pad, taking on no fuel, after which an episode is truncated.
        scatter: How widely starts vary, from 0 for the level's own start up to 4.
        new_ground: Whether a generated level gets new ground for each episode.
        render_size: The picture's width and height, in pixels.
    """

    reward: Literal["glide", "route", "score"]
    controls: Literal["basic", "full"]
    ticks_per_step: int
    time_limit: float
    idle_limit: float | None
    scatter: float
    new_ground: bool
    render_size: tuple[int, int]


@dataclasses.dataclass(frozen=True)
class Snapshot:
    """One lander at one moment, from ``get_state``. It never changes, and can be pickled."""

    _episodes: _native.Episodes


def _names_in(level: Levels) -> list[str]:
    levels: Any = [level] if isinstance(level, str | os.PathLike) else level
    if not isinstance(levels, Sequence) or not all(isinstance(each, str | os.PathLike) for each in levels):
        raise TypeError(f"level must be a built-in level's name, a path, or a list of those, not {level!r}")
    if not levels:
        raise ValueError("level must be a list of at least one level")
    return [os.fspath(each) for each in levels]


def _check_size(size: tuple[int, int]) -> None:
    if np.shape(size) != (2,):
        raise ValueError(f"render_size must be (width, height), not {size!r}")
    for side in size:
        check_number("each side of render_size", side, Integral, 1, LARGEST_PICTURE)


def _ticks_in(name: str, seconds: float) -> int:
    check_number(name, seconds, Real, 0.01, LONGEST_SECONDS)
    return round(seconds * _native.TICKS_PER_SECOND)


class Landers:
    """Some landers, each in its own lane. Every array has a row for each.

    Pickles name this class and its attributes. One that an older pickle lacks needs a default here.
    """

    full_controls = False
    level_names: NDArray[np.str_] | None = None  # Only where the levels were given as a list.
    _expert: _native.Expert | None = None

    def __init__(
        self,
        size: int,
        level: Levels,
        continuous: bool,
        render_mode: str | None,
        *,
        recorded: bool,
        step_limit: int = _native.NO_LIMIT,
        reward: str = "glide",
        controls: str = "basic",
        ticks_per_step: int = 2,
        time_limit: float = 180,
        idle_limit: float | None = None,
        scatter: float = 1,
        new_ground: bool = False,
        render_size: tuple[int, int] = (960, 544),
    ) -> None:
        names = _names_in(level)
        check_flag("continuous", continuous)
        check_choice("render_mode", render_mode, [*RENDER_MODES, None])
        check_choice("reward", reward, list(_native.Reward.__members__))
        check_choice("controls", controls, ["basic", "full"])
        check_number("ticks_per_step", ticks_per_step, Integral, 1, _native.LONGEST_REPLAY)
        check_number("scatter", scatter, Real, 0, _native.WIDEST_SCATTER)
        check_flag("new_ground", new_ground)
        _check_size(render_size)
        idle_step_limit = _native.NO_LIMIT
        if idle_limit is not None:
            idle_step_limit = math.ceil(_ticks_in("idle_limit", idle_limit) / ticks_per_step)

        self.size = size
        self.continuous = bool(continuous)
        self.full_controls = controls == "full"
        self.steps_per_second = _native.TICKS_PER_SECOND / ticks_per_step
        if isinstance(level, Sequence) and not isinstance(level, str):
            self.level_names = np.array(names)
        options = _native.TaskOptions(
            ticks_per_step=int(ticks_per_step),
            tick_limit=min(_ticks_in("time_limit", time_limit), step_limit * int(ticks_per_step)),
            scatter=float(scatter),
            step_limit=step_limit,
            idle_step_limit=idle_step_limit,
            reward=_native.Reward[reward],
            new_ground=bool(new_ground),
        )
        self._episodes = _native.Episodes(names, size, recorded, options)
        self._camera = Camera(render_size)
        self._begun = False

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_expert": None}

    @property
    def most_steps(self) -> int:
        options = self._episodes.options()
        return math.ceil(options.tick_limit / options.ticks_per_step)

    @property
    def render_fps(self) -> int:
        return max(round(self.steps_per_second), 1)

    def observation_space(self) -> spaces.Box:
        high = np.array(_native.HIGHEST_OBSERVATION, dtype=np.float32)
        low = -high
        low[6:] = 0
        return spaces.Box(low, high)

    def reset(self, seeds: dict[int, int | None], random: np.random.Generator) -> None:
        """Resets the lanes that are keys. One without a seed goes on to its next episode."""
        if not self._begun:
            for lane, drawn in enumerate(random.integers(2**63, size=self.size).tolist()):
                if seeds.get(lane) is None:
                    self._episodes.seed(lane, drawn)
                    self._episodes.restart(lane)
            self._begun = True
        for lane, seed in seeds.items():
            if seed is not None:
                self._episodes.seed(lane, int(seed) % 2**64)
            self._episodes.restart(lane)

    def observe(self, lanes: Sequence[int]) -> Floats:
        observations = np.empty((len(lanes), 8), np.float32)
        self._episodes.observe(lanes, observations)
        return observations

    def step(self, actions: NDArray[Any]) -> tuple[Floats, Floats, Flags, Flags, int]:
        """Gives observations, rewards, terminations, truncations, and how many episodes ended."""
        episodes = self._begun_episodes("step")
        results = (
            np.empty((self.size, 8), np.float32),
            np.empty(self.size, np.float32),
            np.empty(self.size, np.bool_),
            np.empty(self.size, np.bool_),
        )
        if self.continuous:
            step_floats = episodes.step_full_continuous if self.full_controls else episodes.step_continuous
            return (*results, step_floats(np.ascontiguousarray(actions, np.float32), *results))
        step_choices = episodes.step_full_discrete if self.full_controls else episodes.step_discrete
        return (*results, step_choices(np.ascontiguousarray(actions, np.int64), *results))

    def ending(self, lane: int) -> tuple[bool, bool]:
        return self._episodes.ending(lane)

    def outcome(self, lane: int) -> tuple[bool, int, list[str], int]:
        return self._episodes.outcome(lane)

    def mission(self, lane: int) -> dict[str, Any]:
        return self._episodes.mission(lane)

    def level_indices(self) -> NDArray[np.int64]:
        indices = np.empty(self.size, np.int64)
        self._episodes.read_levels(indices)
        return indices

    def autopilot_action(self, lane: int) -> Action:
        episodes = self._begun_episodes("autopilot_action")
        self._expert = self._expert or _native.Expert()
        advice = self._expert.advise(episodes, lane, not (self.continuous and self.full_controls))
        return nearest_action(*advice, self.continuous, self.full_controls)

    def get_state(self, lane: int) -> Snapshot:
        return Snapshot(self._begun_episodes("get_state").snapshot(lane))

    def set_states(self, lanes: Sequence[int], states: Sequence[Snapshot]) -> None:
        """Where any is refused, no lane changes."""
        for state in states:
            if not isinstance(state, Snapshot):
                raise TypeError(f"a state must come from get_state(), and not be {state!r}")
            self._episodes.check_snapshot(state._episodes)
        for lane, state in zip(lanes, states, strict=True):
            self._episodes.restore(lane, state._episodes)
        self._begun = True

    def picture(self, lane: int) -> NDArray[np.uint8]:
        return self._camera.take(self._begun_episodes("render"), lane)

    def show(self) -> None:
        """Shows the first lane in a window, no faster than it would fly."""
        self._camera.show(self._begun_episodes("render"), 1 / self.steps_per_second)

    def save_replay(self, lane: int, path: StrPath) -> None:
        self._begun_episodes("save_replay").save_replay(lane, os.fspath(path))

    def close(self) -> None:
        self._camera.close()

    def _begun_episodes(self, call: str) -> _native.Episodes:
        if not self._begun:
            raise ResetNeeded(f"call reset() before {call}()")
        return self._episodes


class SpecWithLimit:
    """Adds an environment's own limit to the spec that Gymnasium gives it.

    The limit follows from the options, so one in the registry would cut some episodes short.
    """

    _landers: Landers

    @property
    def spec(self) -> EnvSpec | None:
        spec: EnvSpec | None = vars(self).get("spec")
        return spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        vars(self)["spec"] = spec and dataclasses.replace(spec, max_episode_steps=self._landers.most_steps)
