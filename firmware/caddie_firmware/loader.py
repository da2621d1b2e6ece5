"""Loads modules by name, and unloads all that were loaded since a given moment.

All the modules together would not fit in the heap. `navigator` says when a scope begins and ends.
"""

import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_ON_MICROPYTHON = sys.implementation.name == "micropython"
_ROOT = "caddie_firmware."
# Every scope uses these, or the drivers hold on to them.
_STAY = (_ROOT + "ui", _ROOT + "art", _ROOT + "voice", _ROOT + "board.pico")
_PANEL_DRIVER = {
    "adafruit_ssd1306",
    "adafruit_bus_device.i2c_device",
    "adafruit_bus_device.spi_device",
}
_BLOCK = 16  # bytes, in which the heap is shared out
_ROOMY = 52 * 1024  # bytes free: enough for the deepest menu, with gaps to spare
# Bytes allocated between collections. Left until the heap is full, they would leave what lasts
# scattered all over it, with no gap for a file's buffer of 1 KB even when 35 KB are free.
_COLLECT_EVERY = 24 * 1024


def find(path: str) -> "Any":
    """What a name such as "screens.match.menu.Menu" stands for."""
    module, _, name = (_ROOT + path).rpartition(".")
    if module not in sys.modules:
        __import__(module)
    return getattr(sys.modules[module], name)


def loaded() -> set[str]:
    """The start of a scope, for `unload`. The panel's driver is needed only to start it."""
    return set(sys.modules) - _PANEL_DRIVER if _ON_MICROPYTHON else set()


def unload(kept: set[str]) -> None:
    """A module that is still in use lives on until it is left."""
    for name in set(sys.modules) - kept if _ON_MICROPYTHON else ():
        if not any(name.startswith(start) for start in _STAY):
            del sys.modules[name]
            package, _, leaf = name.rpartition(".")
            if hasattr(sys.modules.get(package), leaf):
                delattr(sys.modules[package], leaf)


def between_presses(screen: object) -> "Iterator[None]":
    """Collect. Then, while the heap is roomy, make the next press quick, a piece at a time."""
    if not _ON_MICROPYTHON:
        return
    free = _collect()
    yield
    for name in _near(screen) if screen and free > _ROOMY else ():
        __import__(name)
        yield
        free = _collect()
        if free <= _ROOMY:
            return
        yield
    if free > _ROOMY:
        _plug_holes()


def _near(screen: object) -> "Iterator[str]":
    """The unloaded modules of this screen's folder, and of each shared folder that is in use."""
    shared = sys.modules[_ROOT + "screens"].__dict__
    own: Any = sys.modules.get(type(screen).__module__.rpartition(".")[0])
    for folder in [own] + [shared[name] for name in shared if not name.startswith("_")]:
        if folder and folder.__name__ != _STAY[0] and not hasattr(folder, "all_loaded"):
            for file in os.listdir(folder.__path__):
                name = folder.__name__ + "." + file.partition(".")[0]
                if not (file.startswith("_") or name in sys.modules):
                    yield name
            folder.all_loaded = True


def _collect() -> int:
    """Returns the bytes free."""
    gc.collect()
    gc.threshold(_COLLECT_EVERY)  # type: ignore[attr-defined,unused-ignore]
    return gc.mem_free()  # type: ignore[attr-defined,no-any-return,unused-ignore]


def _plug_holes() -> None:
    """MicroPython looks for room from the heap's first gap on, so every small hole slows each
    larger allocation. Filled with garbage, they cost a cursor move 7 ms less."""
    gc.threshold(-1)  # type: ignore[attr-defined,unused-ignore]
    plugs = run = last = 0
    while run < 64:
        at = id(object())
        plugs, run, last = plugs + 1, run + 1 if at == last + _BLOCK else 0, at
    gc.threshold(_COLLECT_EVERY + plugs * _BLOCK)  # type: ignore[attr-defined,unused-ignore]
