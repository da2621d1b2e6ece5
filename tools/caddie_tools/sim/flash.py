"""A flash that lives in memory."""

from caddie_firmware.board import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ENOENT, _ENOSPC = 2, 28


class MemoryFiles(Files):
    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})
        # Called first, with a file's name and its new bytes, or None for a removal. A test
        # uses it to cut the power, or to let an erase take its time.
        self.before_change: Callable[[str, bytes | None], None] = lambda name, data: None
        self.room: int | None = None  # writes left before it is full

    def names(self, folder: str) -> list[str]:
        return [name[len(folder) :] for name in self.contents if name.startswith(folder)]

    def read(self, name: str) -> bytes | None:
        return self.contents.get(name)

    def write(self, name: str, data: bytes) -> None:
        if self.room == 0:
            self.contents.setdefault(name, b"")  # littlefs makes the file, then fails to fill it
            raise OSError(_ENOSPC)
        self.room = self.room and self.room - 1
        self.before_change(name, data)
        self.contents[name] = data

    def remove(self, name: str) -> None:
        if name not in self.contents:
            raise OSError(_ENOENT)
        self.before_change(name, None)
        del self.contents[name]
