"""The rules of six card games: no hardware, clock, files or screen.

The same source runs on CPython and MicroPython. A device loads only the game that is being played.
"""

import sys

if sys.implementation.name != "micropython":
    from . import released_names  # noqa: F401
