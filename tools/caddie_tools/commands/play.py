"""`caddie play`."""

import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from caddie_firmware.board.folder import Folder
from caddie_firmware.screens.crash import LOG_FILE

from .. import pictures
from ..errors import CaddieError
from ..recording import Recording
from ..sim.device import Device
from . import options


def play(
    keys: options.Keys = None,
    png: options.Png = None,
    data: options.Data = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fix the shuffles.")] = None,
    wav: Annotated[Path | None, typer.Option(metavar="FILE", help="Save what was heard.")] = None,
) -> None:
    """Run the real firmware on a simulated board, in the terminal or from a button script."""
    if keys is None and not sys.stdin.isatty():
        keys = "-"
    script = None if keys is None else options.script(keys)
    folder = options.data_folder(data)
    device = Device(Folder(str(folder)), secrets.randbits(128) if seed is None else seed, on=False)
    device.strict = False
    recording = Recording()
    if wav:
        device.board.on_sound = recording.add
    device.switch_on()
    if script is None:
        from .. import terminal

        terminal.run(device)
    else:
        device.run(script)
        print(device.text())
    if png:
        pictures.save_png(device.pixels(), png)
    if wav:
        device.hear_out()
        recording.save(wav, device.board.now)
    if device.board.errors:
        error = device.board.errors[0]
        raise CaddieError(
            f"The firmware raised {type(error).__name__}: {error}. "
            f"The details are in {folder / LOG_FILE}."
        )
