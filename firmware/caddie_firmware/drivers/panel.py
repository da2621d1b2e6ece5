"""The OLED panel: started by Adafruit's driver, then sent ranges of bytes."""

from adafruit_ssd1306 import SSD1306_I2C

from .bus import BusAdapter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board

WIDTH = 128
HEIGHT = 64
PAGES = HEIGHT // 8
_ADDRESS = 0x3C


class Panel:
    def __init__(self, board: "Board") -> None:
        self._i2c = board.open_bus()
        self._driver = SSD1306_I2C(WIDTH, HEIGHT, BusAdapter(self._i2c), addr=_ADDRESS)

    def show(self, pixels: bytearray) -> None:
        self._i2c.writeto(_ADDRESS, bytes((0x00, 0x21, 0, WIDTH - 1, 0x22, 0, PAGES - 1)))
        self._i2c.writevto(_ADDRESS, (b"\x40", pixels))
