"""The four boards, and how official MicroPython lays out the flash of each."""

from dataclasses import dataclass

FLASH_START = 0x10000000
BLOCK_SIZE = 4096


@dataclass(frozen=True)
class Target:
    key: str
    product: str  # as MicroPython's downloads name it
    machine: str  # as the image itself does
    files_start: int
    blocks: int


TARGETS = {
    target.key: target
    for target in (
        Target("pico", "RPI_PICO", "Raspberry Pi Pico with RP2040", 0x100A0000, 352),
        Target("pico-w", "RPI_PICO_W", "Raspberry Pi Pico W with RP2040", 0x1012C000, 212),
        Target("pico2", "RPI_PICO2", "Raspberry Pi Pico2 with RP2350", 0x10100000, 768),
        Target("pico2-w", "RPI_PICO2_W", "Raspberry Pi Pico 2 W with RP2350", 0x10180000, 640),
    )
}


def identify(program: bytes) -> Target | None:
    """The board that a MicroPython program was built for."""
    return next((each for each in TARGETS.values() if each.machine.encode() in program), None)
