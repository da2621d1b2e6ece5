"""Halves the time that an import takes, by answering MicroPython's questions about /lib.

For each module it asks whether there is a folder, a .py and a .mpy, and littlefs walks the whole
path every time. The answers for our own files are known, so only the opening need reach the flash.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PATH = "/lib"
# The packages in each folder.
_PACKAGES = {
    "": ("adafruit_bus_device", "caddie_engine", "caddie_firmware"),
    "/caddie_engine": ("computer",),
    "/caddie_firmware": ("art", "board", "drivers", "play", "screens", "storage", "ui", "voice"),
    "/caddie_firmware/board": ("pico",),
}
_OURS = ("/caddie_", "/adafruit_")
_FOLDER, _FILE = (0x4000,) * 10, (0x8000,) * 10
_NO_SUCH_FILE = 2


class Library:
    """As much of a file system as `import` uses. It is mounted over the real /lib."""

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path.startswith(_OURS[0]) or path.startswith(_OURS[1]):
            if path.endswith(".mpy"):
                return _FILE
            parent, _, name = path.rpartition("/")
            if name in _PACKAGES.get(parent, ()):
                return _FOLDER
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":
        return open("/." + PATH + path, mode)  # the dot leads past this mount


def mount() -> bool:
    """Returns whether it did: not if the firmware is on the board as source."""
    try:
        os.stat(PATH + "/caddie_firmware/app.mpy")
    except OSError:
        return False
    os.mount(Library(), PATH)
    return True
