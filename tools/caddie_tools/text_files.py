"""Reading and writing users' files."""

import codecs
import sys
from pathlib import Path

from .errors import CaddieError


def decode(data: bytes) -> str:
    """PowerShell and spreadsheets write UTF-16, and Notepad a byte-order mark."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:200]:  # UTF-16 with no mark: in Latin text, every other byte is 0
        little = data[1:200:2].count(0) > data[0:200:2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # Excel's plain "CSV" on Windows


def read(path: Path, largest: int, what: str) -> bytes:
    """A path of "-" is standard input."""
    with open(sys.stdin.fileno() if str(path) == "-" else path, "rb") as file:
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
