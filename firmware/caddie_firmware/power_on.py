"""The least that gets a picture on the panel. The rest of the firmware is imported after it."""

from .art.splash import SPLASH
from .board.pins import CONFIG_FILE, STANDARD
from .drivers.panel import PAGES, WIDTH, Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board

_SPLASH_SIZE = 48


class PowerOn:
    def __init__(self, board: "Board") -> None:
        self.wiring = STANDARD
        self.mistake = ""  # in the config file
        try:
            data = board.files.read(CONFIG_FILE)
            if data:
                from .board import config

                self.wiring = config.parse(data)
        except (OSError, ValueError, MemoryError) as mistake:
            self.mistake = f"{CONFIG_FILE}: {mistake}. Using the standard wiring."
        board.connect(self.wiring)
        self.held = board.buttons_down()
        self.pixels = bytearray(WIDTH * PAGES)
        for start in range(0, len(SPLASH), _SPLASH_SIZE):
            at = WIDTH * (1 + start // _SPLASH_SIZE) + (WIDTH - _SPLASH_SIZE) // 2
            self.pixels[at : at + _SPLASH_SIZE] = SPLASH[start : start + _SPLASH_SIZE]
        self.panel = Panel(board, self.wiring, self.pixels)
        if not board.restarted:
            self.panel.step(board.ticks_ms())
