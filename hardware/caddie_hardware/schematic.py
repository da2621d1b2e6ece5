"""The pocket build's schematic."""

from typing import Literal

from schemdraw import Drawing
from schemdraw import elements as elm

from caddie_firmware.board import BUTTON_NAMES
from caddie_firmware.board.pins import PINS

from . import circuit
from .circuit import VALUES
from .sheet import new_drawing


def _gpio(signal: str, side: Literal["L", "R"], slot: str) -> elm.IcPin:
    return elm.IcPin(
        f"GP{PINS[signal]}", circuit.pico(signal)[1], side, slot=slot, anchorname=signal
    )


def draw() -> bytes:
    drawing = new_drawing(0.5)
    pins = [_gpio(name, "L", f"{7 - at}/7") for at, name in enumerate(BUTTON_NAMES)]
    pins += [
        elm.IcPin("3V3", str(circuit.THREE_VOLTS), "R", slot="7/7", anchorname="three"),
        _gpio("scl", "R", "6/7"),
        _gpio("sda", "R", "5/7"),
        _gpio("sound", "R", "2/7"),
        elm.IcPin("VSYS", str(circuit.VSYS), "T", anchorname="vsys"),
        elm.IcPin("GND", "38", "B", anchorname="ground"),
    ]
    pico = drawing.add(elm.Ic(pins=pins, size=(4.4, 9), pinspacing=1.25).label("Pico", "center"))
    drawing.add(elm.Ground().at(pico.ground))
    for name in BUTTON_NAMES:
        drawing.add(
            elm.Button()
            .left()
            .at(pico.absanchors[name])
            .label(name.upper(), "top", ofst=(0, -0.12))
        )
        drawing.add(elm.Dot())
    drawing.add(elm.Line().toy(pico.absanchors["up"]))
    drawing.add(elm.Line().toy(pico.ground))
    drawing.add(elm.Ground())
    _panel(drawing, pico)
    _speaker(drawing, pico)
    _cells(drawing, pico)
    return drawing.get_imagedata("svg")


def _panel(drawing: Drawing, pico: elm.Element) -> None:
    pins = [elm.IcPin(name, side="L") for name in ("SDA", "SCL", "VCC")]
    panel = elm.Ic(pins=[*pins, elm.IcPin("GND", side="R")], size=(4.6, 3.4), pinspacing=1.25)
    drawing.add(elm.Line().right(2).at(pico.three))
    drawing.add(panel.right().anchor("VCC").label("OLED\n128 x 64", "center"))
    drawing.add(elm.Line().at(pico.scl).to(panel.SCL))
    drawing.add(elm.Line().at(pico.sda).to(panel.SDA))
    drawing.add(elm.Ground().right().at(panel.GND))


def _speaker(drawing: Drawing, pico: elm.Element) -> None:
    def to_ground(part: elm.Element2Term, name: str) -> None:
        drawing.add(elm.Dot())
        drawing.push()
        drawing.add(part.down(2).label(f"{name}\n{VALUES[name]}", "bottom"))
        drawing.add(elm.Ground())
        drawing.pop()

    drawing.add(elm.Resistor().right().at(pico.sound).label(f"R1 {VALUES['R1']}"))
    to_ground(elm.Capacitor(), "C1")
    drawing.add(elm.Resistor().right().label(f"R2 {VALUES['R2']}"))
    to_ground(elm.Capacitor(), "C2")
    drawing.add(elm.Line().right(2.2))
    to_ground(elm.Resistor(), "R3")
    drawing.add(elm.Line().right(2.2))
    pins = [
        elm.IcPin("A-", side="L", anchorname="minus"),
        elm.IcPin("A+", side="L", anchorname="plus"),
        elm.IcPin("VIN", side="T"),
        elm.IcPin("GND", side="B"),
        elm.IcPin("-", side="R", anchorname="low"),
        elm.IcPin("+", side="R", anchorname="high"),
    ]
    amp = elm.Ic(pins=pins, size=(4, 2.6), pinspacing=0.5)
    drawing.add(amp.right().anchor("plus").label("PAM8302", "center"))
    for anchor in (amp.minus, amp.GND):
        drawing.add(elm.Ground().right().at(anchor))
    drawing.add(elm.Vdd().right().at(amp.VIN).label("VSYS"))
    drawing.add(elm.Speaker().right().at(amp.high).label("8 Ω", "right"))


def _cells(drawing: Drawing, pico: elm.Element) -> None:
    drawing.add(elm.Line().up(1).at(pico.vsys))
    drawing.add(elm.Dot())
    drawing.add(elm.Vdd().right().label("VSYS"))
    drawing.add(elm.Schottky().right().reverse().label("D1 1N5817"))
    drawing.add(elm.Switch().right().label("Power"))
    drawing.add(elm.Battery().right().label("+   3 x AA   -"))
    drawing.add(elm.Line().right(1))
    drawing.add(elm.Ground())
