"""Lets Adafruit's CircuitPython driver use a MicroPython I2C bus."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BusAdapter:
    """The part of `busio.I2C` that the driver calls. The bus has one user, so no lock."""

    def __init__(self, i2c: "Any") -> None:
        self._i2c = i2c

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def writeto(self, address: int, data: bytes, *, start: int = 0, end: int | None = None) -> None:
        self._i2c.writeto(address, memoryview(data)[start:end])

    def readfrom_into(
        self, address: int, data: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self._i2c.readfrom_into(address, memoryview(data)[start:end])
