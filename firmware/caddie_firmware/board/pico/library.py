"""Serves `import` from the one file that holds every module.

A file for each would take a 4 KB block of flash, and a walk through littlefs's folders for each
of the four questions that an import asks. This module cannot be in that file, so it goes on the
board as lib/caddie_library.mpy. The `__init__` of each package in lib/ only calls `adopt`.

The file holds these, in this order, and always with the folders before the modules:
- how many folders there are, and how many folders and modules together;
- the key of each one's path;
- where the contents of each start, and then where the last one's end;
- the contents: a folder's names with spaces between, or a module's .mpy.
"""

import binascii
import io
import os
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

FILE = "/lib/caddie_firmware/modules.bin"
ROOT = "/mpy"  # where it is mounted
WORD = 4  # bytes in a number or a key
_FOLDER, _MODULE = (0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9  # as `os.stat` gives them
_NO_SUCH_FILE = 2
_ASK_BUFFER_SIZE, _BUFFER_SIZE = 11, 255


def key(path: bytes) -> bytes:
    """The paths themselves would take six times the heap, and as much longer to search."""
    return struct.pack("<I", binascii.crc32(path))


class _Stream(io.IOBase):
    """The one open file, which `import` may read but not close. A .mpy says where it ends."""

    def __init__(self, file: "io.BufferedIOBase") -> None:
        self.readinto = file.readinto

    def ioctl(self, request: int, argument: int) -> int:
        return _BUFFER_SIZE if request == _ASK_BUFFER_SIZE else 0


class Library:
    """As much of a file system as `import` and `os.listdir` use."""

    def __init__(self, file: "io.BufferedIOBase") -> None:
        self._file, self._stream = file, _Stream(file)
        self._folders, self._count = struct.unpack("<II", file.read(2 * WORD))
        self._keys = file.read(self._count * WORD)
        self._starts = file.read((self._count + 1) * WORD)

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path.endswith(".mpy"):
            self._find(path, self._count)
            return _MODULE
        if path.endswith(".py"):
            raise OSError(_NO_SUCH_FILE)
        self._find(path, self._folders)
        return _FOLDER

    def open(self, path: str, mode: str) -> _Stream:
        self._seek(self._find(path, self._count))
        return self._stream

    def ilistdir(self, path: str) -> "Iterator[tuple[str, int, int]]":
        for name in self._file.read(self._seek(self._find(path, self._folders))).split():
            yield name.decode(), (_MODULE if name.endswith(b".mpy") else _FOLDER)[0], 0

    def _find(self, path: str, among: int) -> int:
        at: int = self._keys.find(key(path.encode()), 0, among * WORD)
        if at % WORD:  # as it is when there is none
            raise OSError(_NO_SUCH_FILE)
        return at

    def _seek(self, at: int) -> int:
        """Returns the size of what starts there."""
        start, end = struct.unpack_from("<II", self._starts, at)
        self._file.seek(start)
        return int(end - start)


def adopt(package: str) -> None:
    """Turn a package that is being imported from lib/ into the one in the file."""
    if ROOT not in sys.path:
        os.mount(Library(open(FILE, "rb")), ROOT)  # noqa: SIM115
        sys.path.insert(0, ROOT)
    module = sys.modules.pop(package)
    module.__dict__.update(__import__(package).__dict__)
    sys.modules[package] = module
