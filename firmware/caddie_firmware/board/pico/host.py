"""The Pico's main loop. Nothing catches KeyboardInterrupt, so Ctrl-C reaches the REPL."""

import gc
import os
import sys

from . import library

# Imports leave lasting objects among their garbage. Left until the heap was full, they would
# be scattered over all of it, with no gap large enough for a file's buffer.
_COLLECT_EVERY = 48 * 1024  # bytes allocated


def run() -> None:
    gc.threshold(_COLLECT_EVERY)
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
