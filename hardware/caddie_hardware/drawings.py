"""Writes everything in hardware/ that is made from the circuit."""

from pathlib import Path

from . import breadboard, perfboard, perfboard_picture, schematic, wokwi

FOLDER = Path(__file__).parents[1]


def _places() -> str:
    """Where the case finds the parts, as [column, row]."""
    rows = {name.upper(): at for name, at in perfboard.BUTTONS.items()}
    rows |= {"OLED": perfboard.OLED, "PICO": perfboard.PICO_PIN_ONE, "AMP": perfboard.AMP}
    rows["HOLES"] = (perfboard.COLUMNS, perfboard.ROWS)
    lines = "".join(f"{name} = {list(at)};\n" for name, at in rows.items())
    return "// Written by `make hardware`, from the perfboard layout: do not edit.\n" + lines


def files() -> dict[str, bytes]:
    return {
        "schematic.svg": schematic.draw(),
        "breadboard.svg": breadboard.draw(),
        "perfboard.svg": perfboard_picture.parts(),
        "perfboard-power.svg": perfboard_picture.wires(power=True),
        "perfboard-signals.svg": perfboard_picture.wires(power=False),
        "wires.md": perfboard.wire_list().encode(),
        "diagram.json": wokwi.diagram().encode(),
        "places.scad": _places().encode(),
    }


if __name__ == "__main__":
    for name, data in files().items():
        (FOLDER / name).write_bytes(data)
