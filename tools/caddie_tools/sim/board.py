"""A board made of numbers: a virtual clock, contacts to close, and a panel on a bus."""

import io
import sys
from hashlib import sha256

from caddie_firmware.board import Board
from caddie_firmware.drivers.ticks import PERIOD

from .bus import Bus, SoftBus
from .contacts import Contacts
from .oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from caddie_firmware.board import Edge, Files
    from caddie_firmware.board.pins import Wiring

_KEPT_LINES = 20


class SimulatedBoard(Board):
    """It is sound, and wired however its config says, until a test gives it a fault."""

    def __init__(self, files: "Files", seed: int = 0) -> None:
        self.files = files
        self.now = 0  # milliseconds; whoever drives the board moves it on
        self.contacts = Contacts()
        self.bus = Bus(Oled(), self.spend)
        self.supply = 4900  # millivolts
        self.usb = True
        self.hertz = 0
        self.can_speak = True
        self.on_sound: Callable[[int, tuple[Any, ...]], None] = lambda now, event: None
        self.console: list[str] = []
        self.errors: list[Exception] = []  # those that the firmware caught
        self._seed = seed
        self._draws = 0

    def spend(self, length: int, interrupts: bool = True) -> None:
        """Let time pass. Interrupts are off while flash is erased."""
        self.now += length
        self.contacts.run_until(self.now, interrupts)

    def connect(self, wiring: "Wiring") -> None:
        self.wiring = wiring
        self.contacts.edges = []

    def ticks_ms(self) -> int:
        return self.now % PERIOD

    def buttons_down(self) -> int:
        return self.contacts.closed

    def next_edge(self) -> "Edge | None":
        return self.contacts.edges.pop(0) if self.contacts.edges else None

    def open_bus(self) -> Bus:
        return self.bus

    def open_soft_bus(self) -> SoftBus:
        return SoftBus(self.bus)

    def pulse_clock(self) -> None:
        self.bus.jammed_for = max(0, self.bus.jammed_for - 1)

    def millivolts(self) -> int:
        return self.supply

    def on_usb(self) -> bool:
        return self.usb

    def say(self, line: str) -> None:
        self.console = self.console[-_KEPT_LINES:] + [line]

    def trace(self, error: Exception) -> str:
        self.errors.append(error)
        text = io.StringIO()
        if hasattr(sys, "print_exception"):
            sys.print_exception(error, text)
        else:
            import traceback

            traceback.print_exception(error, file=text)
        return text.getvalue()

    def entropy(self, count: int) -> bytes:
        self._draws += 1
        return sha256(f"{self._seed}/{self._draws}".encode()).digest()[:count]

    def tone(self, hertz: int, volume: int) -> None:
        self.hertz = hertz
        self.on_sound(self.now, ("tone", hertz, volume))

    def speak(self, start: int, length: int, volume: int) -> bool:
        self.hertz = 0
        if self.can_speak:
            self.on_sound(self.now, ("clip", start, length, volume))
        return self.can_speak

    def hush(self) -> None:
        self.on_sound(self.now, ("hush",))
