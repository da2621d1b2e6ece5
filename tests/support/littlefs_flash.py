"""The saves on real littlefs with the Pico's settings, with every block operation noted."""

from collections.abc import Callable
from typing import Any

from littlefs import LittleFSError
from littlefs.context import UserContext

from caddie_firmware.board import Files
from caddie_tools.image import filesystem
from caddie_tools.image.boards import BLOCK_SIZE

_ENOSPC = 28


class Chip(UserContext):
    def __init__(self, image: bytes) -> None:
        super().__init__(buffer=bytearray(image))
        self.erases = 0
        self.before_change: Callable[[], None] = lambda: None

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        self.before_change()
        return super().prog(cfg, block, off, data)

    def erase(self, cfg: Any, block: int) -> int:
        self.before_change()
        self.erases += 1
        return super().erase(cfg, block)


class LittleFiles(Files):
    def __init__(self, image: bytes) -> None:
        self.chip = Chip(image)
        self.volume = filesystem.open_image(self.chip, len(image) // BLOCK_SIZE)
        self.volume.mount()

    def names(self, folder: str) -> list[str]:
        try:
            return self.volume.listdir(folder)
        except LittleFSError:
            return []

    def read(self, name: str) -> bytes | None:
        try:
            with self.volume.open(name, "rb") as file:
                return bytes(file.read())
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes) -> None:
        try:
            if "/" in name:
                self.volume.makedirs(name.split("/")[0], exist_ok=True)
            with self.volume.open(name, "wb", buffering=0) as file:
                file.write(data)
        except LittleFSError as error:
            raise OSError(_ENOSPC) from error

    def remove(self, name: str) -> None:
        self.volume.remove(name)
