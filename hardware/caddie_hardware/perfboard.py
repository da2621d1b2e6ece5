"""The pocket build on a 90 by 70 mm board. Columns are numbers from 1, and rows letters from A."""

import math

from . import circuit
from .circuit import COLOURS, Terminal
from .sheet import Point, Sheet, pico_holes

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
_TWO_LEGS = {
    "R1": ((16, 13), (20, 13)),
    "C1": ((21, 14), (21, 16)),
    "R2": ((21, 13), (25, 13)),
    "R3": ((26, 13), (30, 13)),
    "C2": ((23, 14), (23, 16)),
    "D1": ((5, 14), (1, 14)),
    "battery": ((7, 14), (9, 14)),
}
_LEGS = {"D1": ("A", "K"), "battery": ("+", "-")}


def holes() -> dict[Terminal, Point]:
    placed: dict[Terminal, Point] = {
        ("pico", pin): at for pin, at in pico_holes(PICO_PIN_ONE).items()
    }
    for name, (x, y) in BUTTONS.items():  # opposite corners, which work whichever way it is turned
        placed |= {(name, "1"): (x - 1.5, y + 1), (name, "2"): (x + 1.5, y - 1)}
    for step, pin in enumerate(("GND", "VCC", "SCL", "SDA")):
        placed["oled", pin] = (OLED[0] - 1.5 + step, OLED[1])
    for step, pin in enumerate(("A+", "A-", "SD", "VIN", "GND")):
        placed["amp", pin] = (AMP[0] - 2 + step, AMP[1])
    for part, ends in _TWO_LEGS.items():
        placed |= {(part, leg): at for leg, at in zip(_LEGS.get(part, ("1", "2")), ends)}
    return placed


def wires() -> list[tuple[str, Terminal, Terminal]]:
    """The shortest wires that join each net."""
    placed, found = holes(), []
    for net, (first, *rest) in circuit.pocket().items():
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


def _board(sheet: Sheet, left: float, mirrored: bool, title: str) -> None:
    sheet.box((left - 2.7, -1.3), (left + COLUMNS + 1.7, ROWS + 0.3), "#efe3c2", "#a08c5b")
    sheet.write((left + 15, -3.4), title, 14)
    for column in range(COLUMNS):
        x = left + (COLUMNS - 1 - column if mirrored else column)
        sheet.write((x, -1.9), str(column + 1), 7.5)
        for y in range(ROWS):
            sheet.dot((x, y), 0.14, "#c2a86a")
    for y in range(ROWS):
        sheet.write((left - 3.4, y), chr(ord("A") + y), 8)


def draw() -> bytes:
    sheet, placed, left = Sheet(), holes(), COLUMNS + 8
    _board(sheet, 0, False, "From above: the parts")
    sheet.pico(pico_holes(PICO_PIN_ONE))
    for name, (x, y) in BUTTONS.items():
        sheet.box((x - 1.2, y - 1.2), (x + 1.2, y + 1.2), COLOURS[name])
        sheet.write((x, y), name.upper(), 8, "white")
        for corner in ((x - 1.5, y - 1), (x + 1.5, y + 1)):
            sheet.dot(corner, 0.2, "#777777")
    sheet.box((OLED[0] - 5.4, OLED[1] - 0.6), (OLED[0] + 5.4, OLED[1] + 10.2), "#1b3f73")
    sheet.write((OLED[0], OLED[1] + 5), "OLED", 14, "white")
    sheet.box((AMP[0] - 3, AMP[1] - 0.7), (AMP[0] + 3, AMP[1] + 8.8), "#1b3f73")
    sheet.write((AMP[0], AMP[1] + 4), "Amplifier", 10, "white")
    sheet.write((AMP[0], AMP[1] + 7.8), "to the speaker", 8, "white")
    for part, (one, other) in _TWO_LEGS.items():
        x, y = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
        if part == "battery":
            sheet.write((one[0], y - 0.9), "+", 12)
            sheet.write((other[0], y - 0.9), "-", 12)
            sheet.write((other[0] + 2, y), "cells", 9)
            continue
        sheet.wire([one, other], "#888888")
        half = 0.7 if part.startswith("C") else 1.3
        sheet.box((x - half, y - 0.45), (x + half, y + 0.45), "white")
        sheet.write((x, y), "| D1" if part == "D1" else part, 8)
    for (part, pin), (x, y) in placed.items():
        sheet.dot((x, y), 0.25, "#f1c40f", "#555555")
        if part in ("oled", "amp"):
            sheet.write((x, y + 0.8), pin, 5.5, "white")

    def below(at: Point) -> Point:
        return left + COLUMNS - 1 - at[0], at[1]

    _board(sheet, left, True, "From below: the wires, all insulated")
    for at in placed.values():
        sheet.dot(below(at), 0.28, "#d9d9d9", "#777777")
    for net, start, end in wires():
        sheet.wire([below(placed[start]), below(placed[end])], COLOURS[net])
    return sheet.svg(0.23)
