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
    """Collect. Then, a module at a time, load the rest of this screen's folder and of each folder
    of shared screens that is in use."""
    if _ON_MICROPYTHON:
        gc.collect()
        folder = screen and type(screen).__module__.rpartition(".")[0]
        while folder:
            yield from _load_folder(folder)
            waiting = [name for name in _shared_folders() if not _is_loaded(name)]
            folder = waiting and waiting[0]


def _shared_folders() -> list[str]:
    screens = sys.modules[_ROOT + "screens"].__dict__
    return [screens[name].__name__ for name in screens if not name.startswith("_")]


def _is_loaded(folder: str) -> bool:
    return hasattr(sys.modules[folder], "all_loaded")


def _load_folder(name: str) -> "Iterator[None]":
    folder: Any = sys.modules[name]
    if not (_is_loaded(name) or name.startswith(_STAY[0])):
        for file in os.listdir(folder.__path__):
            if not file.startswith("_"):
                yield
                __import__(name + "." + file.partition(".")[0])
        folder.all_loaded = True
