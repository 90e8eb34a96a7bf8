"""Lunar Lander as a Gymnasium environment: ``gymnasium.make("lander:Lander-v0")``."""

import gymnasium

from lander._env import LanderEnv
from lander._native import VERSION, LevelError
from lander._vector import LanderVectorEnv

__all__ = ["LanderEnv", "LanderVectorEnv", "LevelError"]
__version__: str = VERSION

gymnasium.register(
    "Lander-v0",
    entry_point="lander:LanderEnv",
    vector_entry_point="lander:LanderVectorEnv",
    reward_threshold=300,
)
