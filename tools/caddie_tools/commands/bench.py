"""`caddie bench`."""

import json
from typing import Annotated

import typer

from ..image.boards import TARGETS
from .build import MicroPython


def bench(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    hands: Annotated[int, typer.Option(metavar="N", min=1, max=18, help="A match's length.")] = 1,
    micropython: MicroPython = None,
) -> None:
    """Measure the firmware's speed and memory on the emulated Pico. It takes many minutes."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from ..bench.report import measure
    from ..bench.rig import Parts
    from ..emulator.pico import emulated_board
    from ..image import uf2
    from ..image.bytecode import device_files
    from ..image.micropython import official

    board = emulated_board(uf2.read(micropython)) if micropython else TARGETS["pico"]
    report = measure(Parts(official(board, micropython), device_files()), hands)
    if as_json:
        print(json.dumps(report))
        return
    table = Table("", Column("Measured", justify="right"), "Target", box=box.SIMPLE)
    for row in report["figures"].values():
        most, unit = row["at_most"], row["unit"]
        target = "" if most is None else f"{most} {unit}" + ", missed" * (row["value"] > most)
        table.add_row(row["what"], f"{row['value']} {unit}", target)
    Console().print(table)
    print(f"{report['presses']} presses were timed, by the emulator's clock.")
