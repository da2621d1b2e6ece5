"""`caddie emulate`."""

from pathlib import Path
from typing import Annotated

import typer

from .. import output_files, pictures
from ..image import uf2
from . import options


def emulate(
    file: Annotated[Path, typer.Argument(help="A UF2 made by `caddie build`.")],
    keys: options.Keys = None,
    png: options.Png = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Choose the shuffles.")] = 0,
) -> None:
    """Run a built UF2 on an emulated RP2040, and show the panel after the keys."""
    from ..emulator.pico import EmulatedPico

    script = options.script(keys or "")
    output_files.check(png, output_files.PNG)
    pico = EmulatedPico(uf2.read(file), seed)
    pico.switch_on()
    pico.run(script)
    print("\n".join(pictures.braille(pico.pixels())))
    if png:
        with output_files.replacing(png) as partial:
            pictures.save_png(pico.pixels(), partial)
