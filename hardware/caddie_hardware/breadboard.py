"""The solderless build, hole by hole."""

from . import circuit
from .circuit import COLOURS, Terminal
from .sheet import Point, Sheet, pico_holes

COLUMNS = 63
# Five holes of a column are joined on each side of the gap. A rail is joined along its length.
UPPER, LOWER, TOP_RAIL, BOTTOM_RAIL = range(3, 8), range(10, 15), 1, 16
_BUTTONS = dict(zip(("left", "up", "down", "right", "back", "ok"), range(33, 63, 5)))
_OLED = dict(zip(("GND", "VCC", "SCL", "SDA"), range(24, 28)))
_PICO = pico_holes((1, 12))


def holes() -> dict[Terminal, Point]:
    placed: dict[Terminal, Point] = {("pico", pin): at for pin, at in _PICO.items()}
    placed |= {("oled", pin): (x, 3) for pin, x in _OLED.items()}
    for name, x in _BUTTONS.items():
        placed |= {(name, "1"): (x, 10), (name, "2"): (x + 2, 10)}
    return placed | {
        ("R4", "1"): (23, 11),
        ("R4", "2"): (27, 11),
        ("buzzer", "+"): (27, 13),
        ("buzzer", "-"): (30, 13),
    }


def wires() -> list[tuple[str, list[Point]]]:
    """Each jumper's net and route. Only its two ends are plugged in."""

    def x_of(signal: str) -> float:
        return _PICO[circuit.pico(signal)[1]][0]

    routes: list[tuple[str, list[Point]]] = [
        ("GND", [(3, 3), (3, TOP_RAIL)]),
        ("GND", [(3, 14), (3, BOTTOM_RAIL)]),
        ("GND", [(_OLED["GND"], 4), (22, 4), (22, TOP_RAIL)]),
        ("GND", [(30, 14), (30, BOTTOM_RAIL)]),
        ("3V3", [(5, 3), (5, 2.2), (21.3, 2.2), (21.3, 5), (_OLED["VCC"], 5)]),
        ("sound", [(x_of("sound"), 3), (20.8, 3), (20.8, 10), (23, 10)]),
        ("scl", [(x_of("scl"), 13), (21.4, 13), (21.4, 6), (_OLED["SCL"], 6)]),
        ("sda", [(x_of("sda"), 14), (22, 14), (22, 7), (_OLED["SDA"], 7)]),
    ]
    for lane, (name, x) in enumerate(_BUTTONS.items()):
        y = 18 + 0.8 * lane
        routes.append((name, [(x_of(name), 14), (x_of(name), y), (x, y), (x, 14)]))
        routes.append(("GND", [(x + 2, 14), (x + 2, BOTTOM_RAIL)]))
    return routes


def draw() -> bytes:
    sheet, placed = Sheet(), holes()
    sheet.box((-0.5, 0), (COLUMNS + 1.5, 17), "#f7f5ee", "#bbbbbb")
    for rail in (TOP_RAIL, BOTTOM_RAIL):
        sheet.box((0.5, rail - 0.45), (COLUMNS + 0.5, rail + 0.45), "#dbe7f7", "#dbe7f7")
    sheet.write((COLUMNS - 8, -0.7), "Both blue rails are ground.", 11)
    for x in range(1, COLUMNS + 1):
        for y in (*UPPER, *LOWER, TOP_RAIL, BOTTOM_RAIL):
            sheet.dot((x, y), 0.12, "#b5b5b5")
        if x % 5 == 0 and x > 25:
            sheet.write((x, 2.1), str(x), 8, "#777777")
    sheet.pico(_PICO)
    sheet.box((20.3, -7.5), (30.7, 0.4), "#1b3f73")
    sheet.box((23.4, 0.4), (27.6, 3.5), "#1b3f73", "#1b3f73")
    sheet.box((21, -6.7), (30, -1.6), "#080a10")
    sheet.write((25.5, -4.1), "OLED", 14, "#d6f0ff")
    for pin, x in _OLED.items():
        sheet.dot((x, 3), 0.3, "#f1c40f")
        sheet.write((x, 1.9), pin, 5.2, "white")
    sheet.write((39, -4.6), "Go by the names printed on your panel:", 11)
    sheet.write((39, -3.4), "some have GND and VCC swapped.", 11)
    for name, x in _BUTTONS.items():
        for leg in ((x, 7), (x + 2, 7), (x, 10), (x + 2, 10)):
            sheet.dot(leg, 0.25, "#777777")
        sheet.box((x - 0.2, 7.3), (x + 2.2, 9.7), "#444444")
        sheet.dot((x + 1, 8.5), 0.75, COLOURS[name], "white")
        sheet.write((x + 1, 4.6), name.upper(), 11)
        sheet.write((x + 1, 5.7), f"pin {circuit.pico(name)[1]}", 9)
    sheet.wire([placed["R4", "1"], placed["R4", "2"]], "#999999")
    sheet.box((23.7, 10.5), (26.3, 11.5), "#e6c99a")
    sheet.write((25, 11), circuit.VALUES["R4"], 8)
    sheet.wire([placed["buzzer", "+"], placed["buzzer", "-"]], "#999999")
    sheet.dot((28.5, 13), 1.25, "#222222")
    sheet.write((28.5, 13), "piezo", 8, "white")
    for net, route in wires():
        sheet.wire(route, COLOURS[net])
    return sheet.svg(0.24)
