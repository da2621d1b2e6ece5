"""The pocket build on a 90 by 70 mm board. Columns are numbers from 1, and rows letters from A."""

import math

from . import circuit
from .circuit import Terminal
from .sheet import Point, oled_holes, pico_holes

COLUMNS, ROWS = 31, 26
# The middle of each. A button's legs are three holes apart across, and two down.
BUTTONS: dict[str, Point] = {
    "up": (5.5, 2),
    "down": (5.5, 10),
    "left": (1.5, 6),
    "right": (9.5, 6),
    "ok": (28.5, 4),
    "back": (25.5, 9),
}
OLED = (17.5, 1)  # the middle of its four pins
PICO_PIN_ONE = (0, 23)
AMP = (27, 15)  # the middle of its five pins; the module lies towards the bottom edge
TWO_LEGS = {
    "R1": ((16, 13), (20, 13)),
    "C1": ((21, 14), (21, 16)),
    "R2": ((21, 13), (25, 13)),
    "R3": ((26, 13), (30, 13)),
    "C2": ((23, 14), (23, 16)),
    "D1": ((5, 14), (1, 14)),
    "battery": ((7, 14), (9, 14)),
}
POWER = ("GND", "cells", "VSYS", "3V3")
_AMP_PINS = ("GND", "VIN", "SD", "A-", "A+")  # from the left, with its parts facing up
_LEGS = {"D1": ("A", "K"), "battery": ("+", "-")}


def holes() -> dict[Terminal, Point]:
    placed: dict[Terminal, Point] = {
        ("pico", pin): at for pin, at in pico_holes(PICO_PIN_ONE).items()
    }
    for name, (x, y) in BUTTONS.items():  # opposite corners, which work whichever way it is turned
        placed |= {(name, "1"): (x - 1.5, y + 1), (name, "2"): (x + 1.5, y - 1)}
    placed |= {("oled", pin): at for pin, at in oled_holes(OLED).items()}
    for step, pin in enumerate(_AMP_PINS):
        placed["amp", pin] = (AMP[0] - 2 + step, AMP[1])
    for part, ends in TWO_LEGS.items():
        placed |= {(part, leg): at for leg, at in zip(_LEGS.get(part, ("1", "2")), ends)}
    return placed


def wires() -> list[tuple[str, Terminal, Terminal]]:
    """The shortest wires that join each net, those for power first."""
    placed, found, nets = holes(), [], circuit.pocket()
    for net in sorted(nets, key=lambda net: net not in POWER):
        first, *rest = nets[net]
        joined = [first]
        while rest:
            pairs = [(one, other) for one in joined for other in rest]
            one, other = min(pairs, key=lambda pair: math.dist(placed[pair[0]], placed[pair[1]]))
            found.append((net, one, other))
            joined.append(rest.pop(rest.index(other)))
    return found


def label(at: Point) -> str:
    return f"{chr(ord('A') + int(at[1]))}{int(at[0]) + 1}"


def wire_list() -> str:
    placed = holes()
    text = "# The pocket unit's wires\n\n"
    text += "Made by `make hardware`. Holes are as in [the layout](perfboard.svg).\n\n"
    text += "| Net | From | Hole | To | Hole |\n|---|---|---|---|---|\n"
    for net, *ends in wires():
        cells = " | ".join(f"{part} {pin} | {label(placed[part, pin])}" for part, pin in ends)
        text += f"| {net} | {cells} |\n"
    return text
