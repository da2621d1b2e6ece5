"""A board made of numbers: a virtual clock, contacts to close, and a panel on a bus."""

from hashlib import sha256

from caddie_firmware.board import Board
from caddie_firmware.drivers.ticks import PERIOD

from .oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_firmware.board import Edge, Files

_EIO = 5


class Bus:
    """The methods of `machine.I2C` that the firmware uses."""

    def __init__(self, oled: Oled) -> None:
        self._oled = oled

    def writeto(self, address: int, data: bytes) -> None:
        if address != self._oled.address:
            raise OSError(_EIO)
        self._oled.receive(bytes(data))

    def writevto(self, address: int, parts: tuple[bytes, ...]) -> None:
        self.writeto(address, b"".join([bytes(part) for part in parts]))

    def readfrom_into(self, address: int, data: bytearray) -> None:
        self.writeto(address, b"")


class SimulatedBoard(Board):
    def __init__(self, files: "Files", seed: int) -> None:
        self.files = files
        self.oled = Oled()
        self.now = 0  # milliseconds; whoever drives the board moves it on
        self.hertz = 0
        self._seed = seed
        self._draws = 0
        self._contacts = 0
        self._edges: list[Edge] = []

    def set_contact(self, button: int, closed: bool) -> None:
        if closed != bool(self._contacts >> button & 1):
            self._contacts ^= 1 << button
            self._edges.append((button, closed, closed, self.ticks_ms()))

    def ticks_ms(self) -> int:
        return self.now % PERIOD

    def buttons_down(self) -> int:
        return self._contacts

    def next_edge(self) -> "Edge | None":
        return self._edges.pop(0) if self._edges else None

    def open_bus(self) -> Bus:
        return Bus(self.oled)

    def entropy(self, count: int) -> bytes:
        self._draws += 1
        return sha256(f"{self._seed}/{self._draws}".encode()).digest()[:count]

    def tone(self, hertz: int, volume: int) -> None:
        self.hertz = hertz
