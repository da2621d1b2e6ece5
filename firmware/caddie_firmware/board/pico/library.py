"""Stands between `import` and /lib, to save time and flash.

For each module MicroPython asks whether there is a folder, a .py and a .mpy, and littlefs walks
the whole path every time. The answers for our own files are known, so only the opening need reach
the flash. And since every file takes a block of 4 KB, the screens' many .mpy files share one.
"""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PATH = "/lib"
DIGITS = 6  # of each number in the index of the screens
_UNDERNEATH = "/./lib"  # the dot leads past the mount
# Whether each package's __init__ holds any code. One that holds none need not be opened.
_PACKAGES = {
    "/adafruit_bus_device": False,
    "/caddie_engine": False,
    "/caddie_engine/computer": True,
    "/caddie_firmware": True,
    "/caddie_firmware/art": False,
    "/caddie_firmware/board": True,
    "/caddie_firmware/board/pico": False,
    "/caddie_firmware/drivers": False,
    "/caddie_firmware/play": False,
    "/caddie_firmware/screens": False,
    "/caddie_firmware/storage": False,
    "/caddie_firmware/ui": False,
    "/caddie_firmware/voice": True,
}
_SCREENS = "/caddie_firmware/screens"
_INIT = "/__init__.mpy"
_FOLDER, _FILE = (0x4000,) * 10, (0x8000,) * 10
_NO_SUCH_FILE = 2


class Library:
    """As much of a file system as `import` uses. It is mounted over the real /lib."""

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path in _PACKAGES:
            return _FOLDER
        ours = path.startswith("/caddie_") or path.startswith("/adafruit_")
        empty = path.endswith(_INIT) and not _PACKAGES.get(path[: -len(_INIT)])
        if ours and path.endswith(".mpy") and not empty:
            return _FILE
        raise OSError(_NO_SUCH_FILE)

    def open(self, path: str, mode: str) -> "Any":
        if not path.startswith(_SCREENS):
            return open(_UNDERNEATH + path, mode)
        file = open(_UNDERNEATH + _SCREENS + ".bin", "rb")  # noqa: SIM115
        find(file, path.encode()[len(_SCREENS) :])
        return file  # a .mpy says where it ends


def find(bundle: "Any", name: bytes) -> None:
    """Go to a file, such as /home.mpy. The index has its length, then each name and position."""
    index = bundle.read(int(bundle.read(DIGITS)))
    at = index.index(name) + len(name)
    bundle.seek(int(index[at : at + DIGITS]))


def mount() -> bool:
    """Returns whether it did: not if the firmware is on the board as source."""
    try:
        os.stat(PATH + "/caddie_firmware/app.mpy")
    except OSError:
        return False
    os.mount(Library(), PATH)
    return True
