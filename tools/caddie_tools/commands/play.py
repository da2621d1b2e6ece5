"""`caddie play`."""

import secrets
import sys
from typing import Annotated

import typer

from caddie_firmware.board.folder import Folder

from .. import pictures
from ..sim.device import Device
from . import options


def play(
    keys: options.Keys = None,
    png: options.Png = None,
    data: options.Data = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the shuffles.")] = None,
) -> None:
    """Run the real firmware on a simulated board, in the terminal or from a button script."""
    if keys is None and not sys.stdin.isatty():
        keys = "-"
    script = None if keys is None else options.script(keys)
    files = Folder(str(options.data_folder(data)))
    device = Device(files, secrets.randbits(128) if seed is None else seed)
    if script is None:
        from .. import terminal

        terminal.run(device)
    else:
        device.run(script)
        print(device.text())
    if png:
        pictures.save_png(device.pixels(), png)
