"""Wrappers round a MicroPython I2C bus."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EIO = 5
_NOBODY = 0x7F  # a reserved address


class BusAdapter:
    """The part of `busio.I2C` that Adafruit's driver calls. The bus has one user, so no lock."""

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


class CheckedBus:
    """A `SoftI2C` that raises for every failed write.

    By itself it only returns a short count when a byte is refused, and it takes an SDA that is
    stuck low for an acknowledgement of everything.
    """

    def __init__(self, i2c: "Any") -> None:
        self._i2c = i2c
        self.readfrom_into = i2c.readfrom_into

    def writeto(self, address: int, data: bytes) -> None:
        self.writevto(address, (data,))

    def writevto(self, address: int, parts: tuple[bytes, ...]) -> None:
        taken = self._i2c.writevto(address, parts)
        if taken < sum([len(part) for part in parts]) or acknowledges(self._i2c, _NOBODY):
            raise OSError(_EIO)


def acknowledges(i2c: "Any", address: int) -> bool:
    try:
        i2c.writeto(address, b"")
    except OSError:
        return False
    return True
