"""The Pico's main loop."""

from ...app import App
from .board import PicoBoard


def run() -> None:
    board = PicoBoard()
    try:
        app = App(board)
        while True:
            board.wait(app.step())
    finally:
        board.tone(0, 0)  # Ctrl-C in mid-beep would leave it sounding
