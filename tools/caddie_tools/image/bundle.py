"""Joins the screens' .mpy files into one, which leaves a Pico W 25 more blocks for its saves.

The firmware's `board/pico/library.py` reads it.
"""

from caddie_firmware.board.pico.library import DIGITS

_FOLDER = "lib/caddie_firmware/screens"
PATH = _FOLDER + ".bin"


def with_screens_bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    paths = sorted(path for path in files if path.startswith(_FOLDER + "/"))
    names = [path.removeprefix(_FOLDER).encode() for path in paths]
    length = sum(len(name) + DIGITS for name in names)
    index, position = _number(length), DIGITS + length
    for name, path in zip(names, paths):
        index += name + _number(position)
        position += len(files[path])
    bundle = index + b"".join(files[path] for path in paths)
    return {path: data for path, data in files.items() if path not in paths} | {PATH: bundle}


def _number(value: int) -> bytes:
    return b"%*d" % (DIGITS, value)
