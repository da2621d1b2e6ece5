"""`caddie referee`."""

import codecs
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Annotated, Any

import typer

from ..referee.answers import answer

_LONGEST_LINE = 1_000_000  # characters


def referee(
    file: Annotated[Path, typer.Argument(help="One JSON record a line. Use - for standard input.")],
) -> None:
    """Answer each record about a hand or a match with one line of JSON."""
    failed = False
    with open(sys.stdin.fileno() if str(file) == "-" else file, "rb") as stream:
        for line in _lines(stream):
            reply = _reply(line)
            failed = failed or "error" in reply
            print(json.dumps(reply), flush=True)
    raise typer.Exit(int(failed))


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    # PowerShell writes UTF-16, and Notepad a byte-order mark.
    utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(stream, "utf-16" if utf16 else "utf-8-sig", errors="replace")
    while line := text.readline(_LONGEST_LINE + 1):
        if len(line) > _LONGEST_LINE and not line.endswith("\n"):
            _skip_rest(text)
        if line.strip():
            yield line


def _skip_rest(text: IO[str]) -> None:
    while (rest := text.readline(_LONGEST_LINE)) and not rest.endswith("\n"):
        pass


def _reply(line: str) -> dict[str, Any]:
    if len(line) > _LONGEST_LINE:
        return {"error": f"a record may be {_LONGEST_LINE} characters long at most"}
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"error": f"the line is not JSON: {error}"}
    return answer(record)
