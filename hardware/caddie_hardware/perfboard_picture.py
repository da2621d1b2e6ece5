"""The perfboard from above, and twice from below, so that neither picture of wires is a tangle."""

import itertools
import math

from . import perfboard
from .circuit import COLOURS
from .perfboard import AMP, BUTTONS, COLUMNS, OLED, PICO_PIN_ONE, POWER, ROWS, TWO_LEGS
from .sheet import Point, Sheet, pico_holes

CLEARANCE = 0.45  # in holes, between a wire and a leg that it does not join
_BENDS = [(x / 2, y / 2) for x in range(-2, 2 * COLUMNS) for y in range(-2, 2 * ROWS)]


def distance(leg: Point, start: Point, end: Point) -> float:
    """From a leg to a straight stretch of wire."""
    offset, run = complex(*leg) - complex(*start), complex(*end) - complex(*start)
    along = min(1, max(0, (offset / run).real)) if run else 0
    return abs(offset - along * run)


def route(start: Point, end: Point) -> list[Point]:
    """The shortest way, with one bend at most, that cannot be taken to touch another leg."""
    others = set(perfboard.holes().values()) - {start, end}
    bends = sorted(_BENDS, key=lambda bend: math.dist(start, bend) + math.dist(bend, end))
    for way in ([start, end], *([start, bend, end] for bend in bends)):
        stretches = itertools.pairwise(way)
        if all(distance(leg, *stretch) >= CLEARANCE for stretch in stretches for leg in others):
            return way
    raise ValueError(f"No clear way from {perfboard.label(start)} to {perfboard.label(end)}.")


def _board(title: str, mirrored: bool) -> Sheet:
    sheet = Sheet()
    sheet.box((-2.7, -1.3), (COLUMNS + 1.7, ROWS + 0.3), "#efe3c2", "#a08c5b")
    sheet.write(((COLUMNS - 1) / 2, -3.4), title, 14)
    for column in range(COLUMNS):
        x = COLUMNS - 1 - column if mirrored else column
        sheet.write((x, -1.9), str(column + 1), 7.5)
        for y in range(ROWS):
            sheet.dot((x, y), 0.14, "#c2a86a")
    for y in range(ROWS):
        sheet.write((-3.4, y), chr(ord("A") + y), 8)
    return sheet


def parts() -> bytes:
    sheet = _board("From above: the parts", mirrored=False)
    sheet.pico(pico_holes(PICO_PIN_ONE))
    sheet.oled(OLED)
    for name, (x, y) in BUTTONS.items():
        sheet.box((x - 1.2, y - 1.2), (x + 1.2, y + 1.2), COLOURS[name])
        sheet.write((x, y), name.upper(), 8, "white")
        for corner in ((x - 1.5, y - 1), (x + 1.5, y + 1)):
            sheet.dot(corner, 0.2, "#777777")
    sheet.box((AMP[0] - 3, AMP[1] - 0.7), (AMP[0] + 3, AMP[1] + 8.8), "#1b3f73")
    sheet.write((AMP[0], AMP[1] + 4), "Amplifier", 10, "white")
    sheet.write((AMP[0], AMP[1] + 7.8), "to the speaker", 8, "white")
    for part, (one, other) in TWO_LEGS.items():
        _two_legged(sheet, part, one, other)
    for (part, pin), (x, y) in perfboard.holes().items():
        sheet.dot((x, y), 0.25, "#f1c40f", "#555555")
        if part == "amp":
            sheet.write((x, y + 0.8), pin, 5.5, "white")
    return sheet.svg(0.23)


def _two_legged(sheet: Sheet, part: str, one: Point, other: Point) -> None:
    x, y = (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
    if part == "battery":
        sheet.write((one[0], y - 0.7), "+", 12)
        sheet.write((other[0], y - 0.7), "-", 12)
        sheet.write((other[0] + 1.5, y - 0.4), "cells", 9)
        return
    sheet.wire([one, other], "#888888")
    half = 0.7 if part.startswith("C") else 1.3
    sheet.box((x - half, y - 0.45), (x + half, y + 0.45), "white")
    sheet.write((x, y), part, 8)
    if part == "D1":  # the stripe is at the cathode, its second leg
        stripe = x + math.copysign(1, other[0] - x)
        sheet.box((stripe - 0.12, y - 0.45), (stripe + 0.12, y + 0.45), "#222222")


def wires(power: bool) -> bytes:
    def below(at: Point) -> Point:
        return COLUMNS - 1 - at[0], at[1]

    sheet = _board("From below: " + ("power and ground" if power else "signals"), mirrored=True)
    placed = perfboard.holes()
    for at in placed.values():
        sheet.dot(below(at), 0.28, "#d9d9d9", "#777777")
    for net, start, end in perfboard.wires():
        if (net in POWER) == power:
            sheet.wire([below(at) for at in route(placed[start], placed[end])], COLOURS[net])
    return sheet.svg(0.23)
