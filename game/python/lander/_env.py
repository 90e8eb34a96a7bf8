"""One lander as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from lander._landers import RENDER_MODES, Floats, Landers, StrPath


class LanderEnv(gymnasium.Env[Floats, ArrayLike]):
    """Land on a pad, or make each stop of a mission. Spaces are laid out like LunarLander-v3's.

    Args:
        level: A built-in level's name, or the path of a level file.
        continuous: Whether an action is two numbers, for throttle and turn, or one of four choices.
        render_mode: ``"rgb_array"`` or None.
        render_size: The picture's width and height, in pixels.
        ticks_per_step: How long an action lasts. There are 120 ticks in a second.
        time_limit: The seconds of flight after which an episode is truncated.
        scatter: How widely starts vary, from 0 for the level's own start up to 4.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}

    def __init__(
        self,
        level: StrPath = "classic",
        continuous: bool = False,
        render_mode: str | None = None,
        *,
        render_size: tuple[int, int] = (960, 544),
        ticks_per_step: int = 2,
        time_limit: float = 180,
        scatter: float = 1,
    ) -> None:
        self._landers = Landers(
            1,
            recorded=True,
            level=level,
            continuous=continuous,
            render_mode=render_mode,
            render_size=render_size,
            ticks_per_step=ticks_per_step,
            time_limit=time_limit,
            scatter=scatter,
        )
        self.continuous = self._landers.continuous
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": self._landers.steps_per_second}
        self.observation_space = self._landers.observation_space()
        self.action_space = self._landers.action_space()
        self._terminated = self._truncated = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Begins an episode from a scattered start, with gusts of its own."""
        super().reset(seed=seed)
        self._terminated = self._truncated = False
        return self._landers.reset([0], [seed], self.np_random)[0], self._info()

    def step(self, action: ArrayLike) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        """Flies the action for ``ticks_per_step`` ticks, or until the flight ends."""
        actions = self._landers.checked(action, ())[np.newaxis]
        if self._terminated or self._truncated:
            gymnasium.logger.warn("the episode is over, so step() changes nothing until reset()")
            return self._landers.observe()[0], 0.0, self._terminated, self._truncated, self._info()
        observations, rewards, terminated, truncated, _ = self._landers.step(actions)
        self._terminated, self._truncated = terminated.item(), truncated.item()
        return observations[0], rewards.item(), self._terminated, self._truncated, self._info()

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        """The game's own picture, as rows of RGB pixels. None without a ``render_mode``."""
        return self._landers.picture(0) if self.render_mode else None

    def save_replay(self, path: StrPath) -> None:
        """Writes the episode so far as a replay, for ``lander verify`` and ``lander --replay``."""
        self._landers.save_replay(0, path)

    def close(self) -> None:
        self._landers.close()

    # Every step has it, since a wrapper such as TimeLimit may end the episode at any.
    def _info(self) -> dict[str, Any]:
        landed, score, crash_reasons, stops_made = self._landers.outcome(0)
        return {"landed": landed, "score": score, "crash_reasons": crash_reasons, "stops_made": stops_made}
