"""Options that several commands share."""

import codecs
import sys
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from ..errors import CaddieError
from ..sim import keys

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="The simulated device's flash. By default, a folder in your user data.",
    ),
]
Keys = Annotated[
    str | None,
    typer.Option(
        help='Buttons to press, such as "down ok hold:up wait:3000". Use - for standard input.'
    ),
]
Png = Annotated[Path | None, typer.Option(metavar="FILE", help="Save the last screen's picture.")]


def data_folder(data: Path | None) -> Path:
    folder = data or platformdirs.user_data_path("card-caddie", appauthor=False)
    if folder.exists() and not folder.is_dir():
        raise CaddieError(f"{folder} is a file, and --data needs a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def script(option: str) -> str:
    """The checked button script: the option itself, or standard input for "-"."""
    if option == "-":
        data = sys.stdin.buffer.read()
        utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        option = data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    try:
        keys.parse(option)
    except keys.ScriptError as error:
        raise CaddieError(f"In the keys, {error}") from error
    return option
