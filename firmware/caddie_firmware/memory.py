"""Keeps the heap small and presses quick, by seeing to modules and garbage between presses.

A module takes about 15 ms to import, and all of them together would not fit. So those that the
next press may need are loaded ahead, and the rest are dropped once they have been left.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .app import App

_ON_MICROPYTHON = sys.implementation.name == "micropython"
# Bytes free. Below each, speed gives way to room: no plugs, no loading ahead, no spare modules.
_AMPLE, _ROOMY, _SHORT = 56 * 1024, 40 * 1024, 28 * 1024
_SPARE = 10 * 1024
_HOLES = 1200  # about as many as a collection leaves

_SCREENS = "caddie_firmware.screens."
_ROUTES = _SCREENS + "routes"  # the app holds on to it
_FAMILIES = (_SCREENS, "adafruit_", "caddie_engine.computer")
_OTHERS = (
    "caddie_engine.dealt",
    "caddie_engine.lineo",
    "caddie_engine.nine",
    "caddie_engine.real",
    "caddie_engine.sports",
    "caddie_firmware.art.huge",
    "caddie_firmware.art.pictures",
    "caddie_firmware.board.config",
    "caddie_firmware.play.book",
    "caddie_firmware.play.corrections",
    "caddie_firmware.play.ending",
    "caddie_firmware.play.figures",
    "caddie_firmware.play.filed",
    "caddie_firmware.play.new_table",
    "caddie_firmware.play.seating",
    "caddie_firmware.storage.decks",
    "caddie_firmware.ui.cards",
    "caddie_firmware.ui.dial",
    "caddie_firmware.ui.picture",
)


def tidy(app: "App") -> "Iterator[None]":
    """The work comes in pieces, so that a press need not wait for all of it."""
    if not _ON_MICROPYTHON:
        return
    wanted = [_SCREENS + name for name in app.screen.leads_to()]
    in_use = [app.screen, app.session.hand] if app.session else [app.screen]
    needed = [type(each).__module__ for each in in_use]
    if app.screen.stands_alone:
        _drop_all_but(needed + wanted)
        yield
    free = _collect()
    if free < _SHORT:
        _drop_all_but(needed)
        _collect()
    elif free > _ROOMY:
        yield
        for name in wanted:
            if name not in sys.modules:
                __import__(name)
                yield
        _plug_holes()


def _collect() -> int:
    """Returns the bytes free, and has the next collection come before they are all used.

    Otherwise what lasts would be scattered among the garbage over the whole heap, and leave no
    gap large enough for a file's buffer.
    """
    gc.collect()
    free = _free()
    gc.threshold(max(free // 2, free - _SPARE))  # type: ignore[attr-defined,unused-ignore]
    return free


def _plug_holes() -> None:
    """MicroPython looks for room from the heap's first gap on, so each one-block hole among the
    lasting objects slows every larger allocation. Plugged, they cost a press 4 ms less."""
    if _free() > _AMPLE:
        for _ in range(_HOLES):
            object()


def drop_modules() -> None:
    """Drop everything that can be imported again. What is in use lives on until it is left."""
    if _ON_MICROPYTHON:
        _drop_all_but([])
        _collect()


def may_go(name: str) -> bool:
    """Whether a module can be dropped. One that cannot must import these only inside functions."""
    for start in _FAMILIES:
        if name.startswith(start):
            return True
    return name in _OTHERS


def with_imports(names: list[str]) -> set[str]:
    """These modules, and all that they hold. Dropping one of those would only double it."""
    found: set[str] = set()
    while names:
        name = names.pop()
        if name not in found and name in sys.modules and may_go(name):
            found.add(name)
            names += [_home(value) for value in sys.modules[name].__dict__.values()]
    return found


def _home(value: object) -> str:
    """The name of a module, or of the one that made a class or a function."""
    if isinstance(value, type):
        return getattr(value, "__module__", "")
    if isinstance(value, type(sys)):
        return value.__name__
    return value.__globals__["__name__"] if hasattr(value, "__globals__") else ""


def _drop_all_but(wanted: list[str]) -> None:
    kept = with_imports(wanted + [_ROUTES])
    for name in list(sys.modules):
        if name not in kept and may_go(name):
            del sys.modules[name]
            package, _, leaf = name.rpartition(".")
            if hasattr(sys.modules.get(package), leaf):
                delattr(sys.modules[package], leaf)


def _free() -> int:
    return gc.mem_free()  # type: ignore[attr-defined,no-any-return,unused-ignore]
