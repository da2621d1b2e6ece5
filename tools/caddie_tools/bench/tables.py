"""The bench's report, for a terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

_LISTED = 12  # of the slowest presses


def show(report: dict[str, Any]) -> None:
    console = Console()
    figures = Table("", Column("Measured", justify="right"), "Target", box=box.SIMPLE)
    for row in report["figures"].values():
        figures.add_row(row["what"], f"{row['value']} {row['unit']}", _target(row))
    console.print(figures)
    print(f"{report['presses']} presses were timed, by the emulator's clock.")
    for key, title in (
        ("slowest_to_answer", "Slowest to answer"),
        ("slowest", "Slowest to finish"),
    ):
        times = [Column(name, justify="right") for name in ("First ms", "Last ms")]
        presses = Table(*times, "Button", "On", "Leading to", title=title, box=box.SIMPLE)
        for press in report[key][:_LISTED]:
            cells = (press[name] for name in ("first_ms", "ms", "button", "on", "to"))
            presses.add_row(*(Text(str(cell)) for cell in cells))
        console.print(presses)


def _target(row: dict[str, Any]) -> str:
    value, most, least, unit = row["value"], row["at_most"], row["at_least"], row["unit"]
    if least is not None:
        return f"at least {least} {unit}" + (", missed" if value < least else "")
    return "" if most is None else f"{most} {unit}" + (", missed" if value > most else "")
