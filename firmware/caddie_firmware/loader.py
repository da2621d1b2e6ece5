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

    Scope = dict[str, Any]  # the modules that were loaded when it began

_ON_MICROPYTHON = sys.implementation.name == "micropython"
_heap: "Any" = gc  # MicroPython's has more functions than CPython's
_ROOT = "caddie_firmware."
# Every scope uses these, or the drivers hold on to them.
_STAY = (_ROOT + "ui", _ROOT + "art", _ROOT + "voice", _ROOT + "board.pico")
_BLOCK = 16  # bytes, in which the heap is shared out
# Bytes free. Above the first, room is spent on speed. Below the second, speed is spent on room.
_ROOMY, _TIGHT = 56 * 1024, 36 * 1024
_free = _ROOMY  # at the last collection


def find(path: str) -> "Any":
    """What a name such as "screens.match.menu.Menu" stands for."""
    module, _, name = (_ROOT + path).rpartition(".")
    if module not in sys.modules:
        __import__(module)
    return getattr(sys.modules[module], name)


def loaded() -> "Scope":
    """The start of a scope, for `unload`."""
    return sys.modules.copy() if _ON_MICROPYTHON else {}


def shell() -> "Scope":
    """The outermost scope. It leaves out the panel's driver, which is needed only to start it."""
    return {name: module for name, module in loaded().items() if not name.startswith("adafruit_")}


def unload(kept: "Scope") -> None:
    """A module that is still in use lives on until it is left."""
    if _ON_MICROPYTHON and len(sys.modules) != len(kept):
        for name in [name for name in sys.modules if name not in kept]:
            if not any(name.startswith(start) for start in _STAY):
                del sys.modules[name]
                package, _, leaf = name.rpartition(".")
                if hasattr(sys.modules.get(package), leaf):
                    delattr(sys.modules[package], leaf)


def is_roomy() -> bool:
    return _free >= _ROOMY


def is_tight() -> bool:
    return _free < _TIGHT


def collect() -> None:
    """And have the next collection come before the heap is full. Otherwise what lasts would be
    scattered all over it, and leave no gap for a file's buffer."""
    global _free
    if _ON_MICROPYTHON:
        _heap.collect()
        _free = _heap.mem_free()
        _heap.threshold(_free * 3 // 4)


def between_presses(screen: object) -> "Iterator[None]":
    """Collect. Then, while the heap is roomy, make the next press quick, a piece at a time."""
    collect()
    for name in _near(screen) if screen and _free > _ROOMY else ():
        yield
        __import__(name)
        yield
        collect()
        if _free <= _ROOMY:
            return
    if _free > _ROOMY:
        yield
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


def _plug_holes() -> None:
    """MicroPython looks for room from the heap's first gap on, so every small hole slows each
    larger allocation. Filled with garbage, they cost a cursor move 7 ms less."""
    allowed = _heap.threshold()
    _heap.threshold(-1)
    plugs = run = last = 0
    while run < 64:
        at = id(object())
        plugs, run, last = plugs + 1, run + 1 if at == last + _BLOCK else 0, at
    _heap.threshold(allowed + plugs * _BLOCK)  # the plugs are not to bring a collection nearer
