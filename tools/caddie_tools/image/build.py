"""One drag-and-drop file: official MicroPython, then our file system."""

from pathlib import Path

from . import bytecode, filesystem, micropython
from .boards import Target


def build(target: Target, micropython_file: Path | None) -> bytes:
    image = micropython.official(target, micropython_file)
    image.add(target.files_start, filesystem.make(bytecode.device_files(), target.blocks))
    return image.encode()
