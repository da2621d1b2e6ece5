"""The wrapping of every saved file: one header line, then JSON."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
_MAGIC = b"CADDIE"


class DamagedError(ValueError):
    """The bytes are not what was written."""


class TooNewError(ValueError):
    """A later release wrote this file."""


def seal(serial: int, value: "Any") -> bytes:
    checked = f"{VERSION} {serial}\n".encode() + json.dumps(value, separators=(",", ":")).encode()
    return _MAGIC + f" {crc32(checked):08x} ".encode() + checked


def unseal(data: bytes) -> "tuple[int, Any]":
    """The serial number and the value."""
    try:
        magic, checksum, checked = data.split(b" ", 2)
        # The checksum covers the version, so a flipped bit is never taken for a later release.
        intact = magic == _MAGIC and checksum == f"{crc32(checked):08x}".encode()
        version, rest = checked.split(b" ", 1)
        if intact and int(version) <= VERSION:
            serial, body = rest.split(b"\n", 1)
            return int(serial), json.loads(body)
    except ValueError:
        intact = False
    raise TooNewError if intact else DamagedError
