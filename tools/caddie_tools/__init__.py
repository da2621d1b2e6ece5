"""The `caddie` command, and the host code behind it."""

import sys

try:
    import framebuf  # noqa: F401
except ImportError:
    # The firmware and Adafruit's driver both import MicroPython's module by this name.
    from .sim import cpython_framebuf

    sys.modules["framebuf"] = cpython_framebuf
