"""Files in a real directory: the Pico's flash, or the simulator's data folder."""

import os

from . import Files

_NO_SUCH_FILE = (2, 44)  # the second is the WebAssembly build's number for it
_IS_FOLDER = 0x4000


class Folder(Files):
    def __init__(self, path: str) -> None:
        self._path = path + "/"

    def names(self) -> list[str]:
        names = []
        for name in os.listdir(self._path):
            # Every file that we write has a dot in its name, which saves asking.
            if "." not in name and os.stat(self._path + name)[0] & _IS_FOLDER:
                names += [name + "/" + inner for inner in os.listdir(self._path + name)]
            else:
                names.append(name)
        return names

    def read(self, name: str) -> bytes | None:
        try:
            with open(self._path + name, "rb") as file:
                data: bytes = file.read()
                return data
        except OSError as error:
            if error.args[0] in _NO_SUCH_FILE:
                return None
            raise

    def write(self, name: str, data: bytes) -> None:
        try:
            self._write(name, data)
        except OSError as error:
            if error.args[0] not in _NO_SUCH_FILE or "/" not in name:
                raise
            os.mkdir(self._path + name.split("/")[0])
            self._write(name, data)

    def remove(self, name: str) -> None:
        os.remove(self._path + name)

    def _write(self, name: str, data: bytes) -> None:
        with open(self._path + name, "wb") as file:
            file.write(data)
