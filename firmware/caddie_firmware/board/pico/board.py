"""The Raspberry Pi Pico, Pico W, Pico 2 and Pico 2 W."""

import os
import time

import machine

from .. import BUTTON_NAMES, Board
from ..folder import Folder
from ..pins import BUS_HERTZ, PINS
from .edges import Edges

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .. import Edge

DATA = "data"
_DUTY_BY_VOLUME = (0, 1200, 6000, 32768)


class PicoBoard(Board):
    def __init__(self) -> None:
        if DATA not in os.listdir("/"):
            os.mkdir("/" + DATA)
        self.files = Folder("/" + DATA)
        self._edges = Edges([PINS[name] for name in BUTTON_NAMES])
        self._speaker = machine.PWM(machine.Pin(PINS["sound"]), freq=1000, duty_u16=0)

    def ticks_ms(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def buttons_down(self) -> int:
        return self._edges.down()

    def next_edge(self) -> "Edge | None":
        return self._edges.take()

    def open_bus(self) -> machine.I2C:
        sda, scl = machine.Pin(PINS["sda"]), machine.Pin(PINS["scl"])
        # The two controllers take turns along the pins, a pair each.
        return machine.I2C(PINS["sda"] // 2 % 2, sda=sda, scl=scl, freq=BUS_HERTZ)

    def entropy(self, count: int) -> bytes:
        return bytes(os.urandom(count))

    def tone(self, hertz: int, volume: int) -> None:
        if hertz:
            self._speaker.freq(hertz)
        self._speaker.duty_u16(_DUTY_BY_VOLUME[volume] if hertz else 0)

    def wait(self, delay: int) -> None:
        """Sleep for this many milliseconds, or until a button moves."""
        start = time.ticks_ms()
        while not self._edges.waiting() and time.ticks_diff(time.ticks_ms(), start) < delay:
            machine.idle()
