"""Stand-ins for official MicroPython: enough of an image to be recognised, and no code."""

import struct

from caddie_tools.image.boards import BLOCK_SIZE, FLASH_START, TARGETS
from caddie_tools.image.uf2 import Uf2

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
LEAD = struct.pack(
    "<8I476sI",
    0x0A324655,
    0x9E5D5157,
    0xA000,
    0x10FFFF00,
    256,
    0,
    2,
    0xE48BFF57,
    b"\xef" * 256,
    0x0AB16F30,
)


def fake_micropython(board="pico", version="1.28.0", blocks=None):
    target = TARGETS[board]
    program = f"MicroPython v{version}; {target.machine}".encode()
    program += struct.pack("<II", target.files_start, (blocks or target.blocks) * BLOCK_SIZE)
    image = Uf2(RP2350, {}, LEAD) if "pico2" in board else Uf2(RP2040, {})
    image.add(FLASH_START, program.ljust(5 * 256, b"\0"))
    return image.encode()
