"""Joins every module into one file, as the firmware's `board/pico/library.py` describes it."""

import struct
from collections import defaultdict
from itertools import accumulate
from pathlib import PurePosixPath

from caddie_firmware.board.pico.library import FILE, WORD, key

from ..errors import CaddieError

PATH = FILE.removeprefix("/")


def join(modules: dict[str, bytes]) -> bytes:
    """The modules go by their paths, such as /caddie_engine/cards.mpy."""
    folders = _listings(modules)
    contents = folders | dict(sorted(modules.items()))
    keys = b"".join(key(path.encode()) for path in contents)
    for number, path in enumerate(contents):
        if keys.find(key(path.encode())) != number * WORD:
            raise CaddieError(f"The checksum of the name {path} is taken. Give it another name.")
    index_size = (2 + 2 * len(contents) + 1) * WORD
    starts = accumulate(map(len, contents.values()), initial=index_size)
    index = _numbers(len(folders), len(contents)) + keys + _numbers(*starts)
    return index + b"".join(contents.values())


def _listings(modules: dict[str, bytes]) -> dict[str, bytes]:
    names = defaultdict(set)
    for module in map(PurePosixPath, modules):
        for path in (module, *module.parents[:-1]):
            names[str(path.parent)].add(path.name)
    return {folder: " ".join(sorted(names[folder])).encode() for folder in sorted(names)}


def _numbers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}I", *values)
