"""The Pico's main loop. Nothing catches KeyboardInterrupt, so Ctrl-C reaches the REPL."""

import gc
import os
import sys

from . import library

_STARTED = 115 * 1024  # about what is in use once the first screen is up
_OFTENEST = 32 * 1024


def run() -> None:
    # Until `memory` takes over, collect often enough to keep the top of the heap in one piece.
    gc.threshold(max(_OFTENEST, gc.mem_free() - _STARTED))
    search_path = list(sys.path)
    mounted = library.mount()
    if mounted:
        sys.path[:] = [library.PATH]
    try:
        _play()
    finally:
        if mounted:
            sys.path[:] = search_path
            os.umount(library.PATH)


def _play() -> None:
    from ...power_on import PowerOn
    from .board import PicoBoard

    board = PicoBoard()
    power_on = PowerOn(board)
    from ...app import App  # only now, with a picture on the panel

    app = App(board, power_on)
    try:
        while True:
            delay = app.step()
            if app.may_sleep():
                board.sleep(delay)
            else:
                board.wait(delay)
    finally:
        board.tone(0, 0)  # Ctrl-C in mid-beep would leave it sounding
