"""Reading and writing users' files."""

import codecs
from pathlib import Path

from .errors import CaddieError


def decode(data: bytes) -> str:
    """PowerShell and spreadsheets write UTF-16, and Notepad a byte-order mark."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")


def read(path: Path, largest: int, what: str) -> bytes:
    with path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise CaddieError(f"{path} is larger than {largest:,} bytes, the limit for {what}.")
    return data


def write(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is."""
    partial = path.with_name(path.name + ".part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise CaddieError(f"Could not write {path}: {error.strerror}.") from error
