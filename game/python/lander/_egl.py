"""An OpenGL context with no display. EGL is loaded here, on first use, so that nothing else needs it."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_int32, c_void_p

from gymnasium.error import DependencyNotInstalled

from lander import _native

LIBRARY = "libEGL.so.1"

_SURFACELESS = 0x31DD
_OPENGL_API = 0x30A2
_MAJOR_VERSION, _MINOR_VERSION, _PROFILE, _CORE, _END = 0x3098, 0x30FB, 0x30FD, 1, 0x3038


def _missing(what: str) -> DependencyNotInstalled:
    return DependencyNotInstalled(
        f"render_mode='rgb_array' needs {what}. On Debian, install libegl1, libegl-mesa0 and libgl1-mesa-dri."
    )


class Context:
    """An OpenGL 3.3 context. A process has one at a time, since closing it ends the display."""

    def __init__(self) -> None:
        try:
            self._egl = egl = ctypes.CDLL(LIBRARY)
        except OSError as error:
            raise _missing(f"EGL, which cannot be loaded ({error})") from error
        for function in (egl.eglGetPlatformDisplay, egl.eglGetDisplay, egl.eglCreateContext):
            function.restype = c_void_p

        display = egl.eglGetPlatformDisplay(_SURFACELESS, None, None) or egl.eglGetDisplay(None)
        self._display = c_void_p(display)
        if not egl.eglInitialize(self._display, None, None) or not egl.eglBindAPI(_OPENGL_API):
            raise _missing("an EGL driver, and there is none")
        wanted = (c_int32 * 7)(_MAJOR_VERSION, 3, _MINOR_VERSION, 3, _PROFILE, _CORE, _END)
        self._context = c_void_p(egl.eglCreateContext(self._display, None, None, wanted))
        with self.current():
            address = ctypes.cast(egl.eglGetProcAddress, c_void_p).value
            if not (self._context and address and _native.load_gl(address)):
                raise _missing("OpenGL 3.3, which the EGL driver does not offer")

    @contextmanager
    def current(self) -> Iterator[None]:
        """Lends the context to this thread."""
        self._egl.eglBindAPI(_OPENGL_API)
        if not self._egl.eglMakeCurrent(self._display, None, None, self._context):
            raise RuntimeError(f"EGL cannot use its context: error {self._egl.eglGetError():#x}")
        try:
            yield
        finally:
            self._egl.eglMakeCurrent(self._display, None, None, None)

    def close(self) -> None:
        self._egl.eglDestroyContext(self._display, self._context)
        self._egl.eglTerminate(self._display)
