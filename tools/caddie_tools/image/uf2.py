"""Reading and writing UF2 files.

The libraries for the format keep one family to a file, and drop the block that leads an
official RP2350 image, so this does it itself.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

from ..errors import CaddieError
from .boards import BLOCK_SIZE, FLASH_START

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_ABSOLUTE_FAMILY = 0xE48BFF57  # of the RP2350's leading block, which is a sequence of its own
_PAGE = 256
_FLASH_LIMIT = 16 << 20
_LARGEST_FILE = 2 * _FLASH_LIMIT


@dataclass
class Uf2:
    family: int
    pages: dict[int, bytes]  # by address
    lead: bytes = b""

    def contents(self) -> bytes:
        return b"".join(self.pages[address] for address in sorted(self.pages))

    def add(self, start: int, data: bytes) -> None:
        for offset in range(0, len(data), _PAGE):
            self.pages[start + offset] = data[offset : offset + _PAGE]

    def encode(self) -> bytes:
        """One numbered sequence. Sectors are filled, or the RP2040 may drop their last pages."""
        sectors = sorted({address - address % BLOCK_SIZE for address in self.pages})
        addresses = [sector + at for sector in sectors for at in range(0, BLOCK_SIZE, _PAGE)]
        blocks = [self.lead]
        for number, address in enumerate(addresses):
            head = (_HAS_FAMILY, address, _PAGE, number, len(addresses), self.family)
            page = self.pages.get(address, b"\xff" * _PAGE)
            blocks.append(_BLOCK.pack(*_MAGIC[:2], *head, page, _MAGIC[2]))
        return b"".join(blocks)


def read(path: Path) -> Uf2:
    with path.open("rb") as file:
        data = file.read(_LARGEST_FILE + 1)
    try:
        return decode(data)
    except ValueError as error:
        raise CaddieError(f"{path} is not a UF2 file for a Pico: {error}.") from error


def decode(data: bytes) -> Uf2:
    if not data or len(data) % _BLOCK.size:
        raise ValueError("it is not made of 512-byte blocks")
    image = Uf2(0, {})
    expected = set()
    for index, fields in enumerate(_BLOCK.iter_unpack(data)):
        first, second, _, address, size, _, total, family, payload, last = fields
        in_flash = FLASH_START <= address < FLASH_START + _FLASH_LIMIT and address % _PAGE == 0
        if (first, second, last) != _MAGIC or size != _PAGE or not in_flash:
            raise ValueError(f"block {index} is not a page of its flash")
        if index == 0 and family == _ABSOLUTE_FAMILY:
            image.lead = data[: _BLOCK.size]
        else:
            image.family, image.pages[address] = family, payload[:_PAGE]
            expected.add((family, total))
    if expected != {(image.family, len(image.pages))}:
        raise ValueError("blocks are missing or mixed, as after an interrupted download")
    return image
