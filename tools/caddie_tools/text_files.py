"""Reading users' files."""

import io
import json
import sys
from pathlib import Path

import charset_normalizer

from .errors import CaddieError


def decode(data: bytes) -> str:
    """Unicode in any form, or else Excel's plain "CSV". Latin-1 takes whatever is left."""
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252", "latin-1"]
    # The library looks for prose, and would take a table of numbers and signs for garbled text.
    # So it judges the opening alone, and rules out only what cannot decode the whole.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=encodings, steps=1, chunk_size=16, threshold=float("inf")
    )
    return str(matches.best())


def opened(path: Path) -> io.BufferedReader:
    """A path of "-" is standard input."""
    if str(path) != "-":
        return open(path, "rb")
    if sys.stdin is None:
        raise CaddieError("Standard input is closed, so there is nothing to read.")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def read(path: Path, largest: int, what: str) -> bytes:
    with opened(path) as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        name = "Standard input" if str(path) == "-" else path
        raise CaddieError(f"{name} is larger than {largest:,} bytes, the limit for {what}.")
    return data
