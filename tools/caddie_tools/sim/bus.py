"""The panel's I2C bus, and the ways in which it fails."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .oled import Oled

_EIO, _ETIMEDOUT = 5, 110


class Bus:
    """It has the methods of `machine.I2C` that the firmware uses."""

    def __init__(self, oled: "Oled", spend: "Callable[[int], None]") -> None:
        self.oled = oled
        self.connected = True  # false for a panel that is missing, loose or not yet awake
        self.jammed_for = 0  # clock pulses that a panel needs before it lets go of SDA
        self.cut_after: int | None = None  # bytes until a glitch jams it, in mid-message
        self.timed = False  # whether bytes take their time, as at 400 kHz
        self._spend = spend

    def writeto(self, address: int, data: bytes) -> None:
        if self.jammed_for:
            raise OSError(_ETIMEDOUT)
        if not self.connected or address != self.oled.address:
            raise OSError(_EIO)
        if self.timed:
            self._spend(len(data) * 9 // 400)
        if self.cut_after is not None and self.cut_after < len(data):
            self.oled.receive(bytes(data[: self.cut_after]))
            self.cut_after, self.jammed_for = None, 9
            raise OSError(_ETIMEDOUT)
        if self.cut_after is not None:
            self.cut_after -= len(data)
        self.oled.receive(bytes(data))

    def writevto(self, address: int, parts: tuple[bytes, ...]) -> None:
        self.writeto(address, b"".join([bytes(part) for part in parts]))

    def readfrom_into(self, address: int, data: bytearray) -> None:
        self.writeto(address, b"")
