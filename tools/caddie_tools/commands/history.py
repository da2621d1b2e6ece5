"""`caddie history`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from . import options


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    HTML = "html"


def history(
    form: Annotated[Format, typer.Option("--format")] = Format.TABLE,
    port: options.Port = None,
    data: options.SimulatorInstead = None,
) -> None:
    """Print the record book: all-time figures, and the latest matches."""
    from ..history import book, formats

    with options.saves(port, data) as saves:
        found = book.read(saves.read())
    if found.damaged:
        print("Warning: some saves are damaged, so a match may be missing.", file=sys.stderr)
    write = {
        Format.TABLE: formats.as_table,
        Format.CSV: formats.as_csv,
        Format.HTML: formats.as_html,
    }
    print(write[form](found), end="")
