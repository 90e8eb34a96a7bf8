from os import PathLike

import numpy as np
from numpy.typing import NDArray

VERSION: str
TICKS_PER_SECOND: int
LONGEST_REPLAY: int
WIDEST_SCATTER: float
HIGHEST_OBSERVATION: list[float]

class LevelError(ValueError):
    """A level is missing or broken. The message names each place and cause."""

class Episodes:
    """Lanes that each fly one episode after another. Results go into arrays with a row for each lane."""

    def __init__(
        self,
        level: str | PathLike[str],
        size: int,
        recorded: bool,
        ticks_per_step: int,
        tick_limit: int,
        scatter: float,
    ) -> None: ...
    def seed(self, lane: int, seed: int, /) -> None:
        """The lane's next episode is the first of that seed."""

    def restart(self, lane: int, /) -> None: ...
    def observe(self, observations: NDArray[np.float32], /) -> None: ...
    def step_discrete(
        self,
        actions: NDArray[np.int64],
        observations: NDArray[np.float32],
        rewards: NDArray[np.float32],
        terminated: NDArray[np.bool_],
        truncated: NDArray[np.bool_],
        /,
    ) -> int:
        """A lane whose episode was over begins its next instead. Returns how many episodes ended."""

    def step_continuous(
        self,
        actions: NDArray[np.float32],
        observations: NDArray[np.float32],
        rewards: NDArray[np.float32],
        terminated: NDArray[np.bool_],
        truncated: NDArray[np.bool_],
        /,
    ) -> int: ...
    def outcome(self, lane: int, /) -> tuple[bool, int, list[str], int]:
        """Whether it has landed, its score, its crash reasons, and how many stops it has made."""

    def save_replay(self, lane: int, path: str | PathLike[str], /) -> None: ...

class Film:
    """Follows one lane with the game's own view."""

    def __init__(self) -> None: ...

class Painter:
    """The GL context that it was made in must be current for all that it does, its end included."""

    def __init__(self) -> None: ...
    def paint(self, film: Film, episodes: Episodes, lane: int, picture: NDArray[np.uint8], /) -> None: ...

def load_gl(get_proc_address: int, /) -> bool: ...
