"""The Pico's main loop. Nothing catches KeyboardInterrupt, so Ctrl-C reaches the REPL."""

from ...app import App
from .board import PicoBoard


def run() -> None:
    board = PicoBoard()
    app = App(board)
    try:
        while True:
            delay = app.step()
            if app.may_sleep():
                board.sleep(delay)
            else:
                board.wait(delay)
    finally:
        board.tone(0, 0)  # Ctrl-C in mid-beep would leave it sounding
