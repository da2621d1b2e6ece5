"""A flash that lives in memory."""

from caddie_firmware.board import Files


class MemoryFiles(Files):
    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})

    def names(self) -> list[str]:
        return sorted(self.contents)

    def read(self, name: str) -> bytes | None:
        return self.contents.get(name)

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = data

    def remove(self, name: str) -> None:
        del self.contents[name]
