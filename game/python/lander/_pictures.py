"""The game's own pictures of episodes."""

import os
import threading
import weakref
from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lander import _egl, _native

_lock = threading.RLock()
# The one screen of this process, for as long as any camera has it.
_screens: "weakref.WeakSet[_Screen]" = weakref.WeakSet()


class _Screen:
    """A GL context with a painter in it."""

    def __init__(self) -> None:
        self._process = os.getpid()
        self._context = _egl.Context()
        with self._context.current():
            self._painters = [_native.Painter()]
        weakref.finalize(self, _close, self._process, self._context, self._painters)

    def paint(
        self, film: _native.Film, episodes: _native.Episodes, lane: int, picture: NDArray[np.uint8]
    ) -> None:
        if self._process != os.getpid():
            raise RuntimeError(
                "a graphics driver does not survive a fork: close each environment that has rendered "
                "before starting workers, or start them with 'spawn'"
            )
        with self._context.current():
            self._painters[0].paint(film, episodes, lane, picture)


def _close(process: int, context: _egl.Context, painters: list[_native.Painter]) -> None:
    """The painter comes in a list, so that it can be dropped while its context is current."""
    if process == os.getpid():
        with _lock:
            with context.current():
                painters.clear()
            context.close()


class Camera:
    """Takes pictures of one size. A copy starts afresh, and catches up at its first picture."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._screen: _Screen | None = None
        self._films: defaultdict[int, _native.Film] = defaultdict(_native.Film)

    def __reduce__(self) -> tuple[Any, ...]:
        return Camera, (self._size,)

    def take(self, episodes: _native.Episodes, lane: int) -> NDArray[np.uint8]:
        width, height = self._size
        picture = np.empty((height, width, 3), np.uint8)
        with _lock:
            if self._screen is None:
                self._screen = next(iter(_screens), None) or _Screen()
                _screens.add(self._screen)
            self._screen.paint(self._films[lane], episodes, lane, picture)
        return picture

    def close(self) -> None:
        with _lock:
            self._screen = None
        self._films.clear()
