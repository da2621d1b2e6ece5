"""The simulated board. Apart from `cpython_framebuf`, it runs on MicroPython too."""

import sys

try:
    import framebuf  # noqa: F401
except ImportError:
    # The firmware and Adafruit's driver both import MicroPython's module by this name.
    from . import cpython_framebuf

    sys.modules["framebuf"] = cpython_framebuf
