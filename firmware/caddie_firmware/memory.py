"""Keeps the heap small and presses quick, by seeing to modules and garbage between presses.

A module takes about 10 ms to import, and all of them together would not fit on a Pico W. So
those that the match needs are loaded ahead, and the rest are dropped once they have been left.
"""

import gc
import sys

from caddie_engine.games import LINE_O, NINE

from .play.session import REAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .app import App
    from .play.session import Session

HOME, MATCH = "home", "match"

_ON_MICROPYTHON = sys.implementation.name == "micropython"
_SHORT = 24 * 1024  # bytes free: below this, speed gives way to room

_SCREENS = "caddie_firmware.screens."
_ALWAYS = "routes words match_screen tunes"
_SCORING = " counting result"
_DEALT = _SCORING + " dealt_screen showdown standings"
_COMPUTER = "caddie_engine.computer"
_MAY_GO = (
    _SCREENS,
    _COMPUTER,
    "adafruit_",
    "caddie_firmware.board.config",
    "caddie_firmware.play.book",
    "caddie_firmware.play.new_table",
    "caddie_firmware.play.seating",
    "caddie_firmware.storage.decks",
)


def screens_for(session: "Session") -> list[str]:
    """The screens of an ordinary hand, with every other screen that they import."""
    if session.game is LINE_O:
        names = " pace lineo_screen lineo_caller"
    elif session.mode == REAL:
        names = _SCORING + " real_table likely real_entry"
    else:
        names = " nine_grids nine_turn" if session.game is NINE else " sports_turn sports_cover"
        names += _DEALT + " computer_turn" * any(session.levels)
    return (_ALWAYS + names + " undo menu").split()


def tidy(app: "App") -> bool:
    """Do one piece of the work. Returns whether there is more."""
    if not _ON_MICROPYTHON:
        return False
    session = app.session if app.screen.part_of == MATCH else None
    wanted = [_SCREENS + name for name in (screens_for(session) if session else _ALWAYS.split())]
    missing = [name for name in wanted if name not in sys.modules]
    if missing and gc.mem_free() > 2 * _SHORT:  # type: ignore[attr-defined,unused-ignore]
        __import__(missing[0])
        return True
    if app.screen.part_of:
        wanted.append(type(app.screen).__module__)
        _drop_all_but(wanted, _COMPUTER if session and any(session.levels) else None)
    gc.collect()
    if gc.mem_free() < _SHORT:  # type: ignore[attr-defined,unused-ignore]
        drop_modules()
    return False


def drop_modules() -> None:
    """Drop everything that can be imported again. What is in use lives on until it is left."""
    if _ON_MICROPYTHON:
        _drop_all_but([_SCREENS + name for name in _ALWAYS.split()], None)
        gc.collect()


def _drop_all_but(wanted: list[str], family: str | None) -> None:
    for name in list(sys.modules):
        if name in wanted or (family and name.startswith(family)):
            continue
        if any(name.startswith(start) for start in _MAY_GO):
            del sys.modules[name]
            package, _, leaf = name.rpartition(".")
            if hasattr(sys.modules.get(package), leaf):
                delattr(sys.modules[package], leaf)
