"""An emulated Pico with a stopwatch on its panel, beside a simulator that says what is on it."""

import json
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from caddie_firmware.board import OK

from .. import pictures
from ..emulator.pico import with_files
from ..emulator.wiring import BYTE_NANOS
from ..errors import CaddieError
from ..image import uf2
from ..sim import keys
from ..sim.device import Device
from ..sim.flash import MemoryFiles

_BETWEEN_PRESSES_MS = 250  # a brisk player


@dataclass(frozen=True)
class Parts:
    """What `caddie build` puts together."""

    micropython: uf2.Uf2
    firmware: dict[str, bytes]


@dataclass
class Press:
    screen: str
    adjusts: bool  # whether it only moved a cursor or changed a number
    latency: float  # milliseconds to the last changed pixel
    limit: float  # the wire time of the bytes that changed


class Rig:
    def __init__(self, parts: Parts, saves: dict[str, bytes], main: str = "") -> None:
        flash = parts.firmware | {f"data/{name}": data for name, data in saves.items()}
        if main:
            flash["main.py"] = files(__package__).joinpath("on_board", main).read_bytes()
        self.pico = with_files(parts.micropython, flash)
        self.twin = Device(MemoryFiles(saves))
        self.presses: list[Press] = []
        self.first_picture = 0.0
        self.changed_at = 0.0
        self._shown = self.pico.pixels()
        self.pico.wire.after_message = self._watch

    def _watch(self) -> None:
        pixels = self.pico.pixels()
        if pixels != self._shown:
            self._shown, self.changed_at = pixels, self.pico.now
            # Until it is first cleared, the panel shows the noise in its memory.
            if not self.first_picture and any(pixels) and b"\xa5" * 8 not in pixels:
                self.first_picture = self.pico.now

    @property
    def screen(self) -> str:
        return type(self.twin.app.screen).__name__

    def switch_on(self) -> float:
        """Returns the milliseconds until the saved match, or Home, is on the panel."""
        if not self.pico.run_until(lambda: self._shown == self.twin.pixels(), 5000):
            raise CaddieError("The emulated Pico never showed what the simulator does.")
        ready = self.changed_at
        self.pico.settle()
        self.pico.wait(1000)
        return ready

    def time_press(self, button: int) -> float:
        start = self.pico.now
        self.pico.press(button)
        return self.changed_at - start

    def run(self, script: str) -> None:
        for button, length in keys.parse(script):
            if button is None:
                self.pico.wait(length)
                self.twin.wait(length)
            else:
                self._press(button)

    def _press(self, button: int) -> None:
        before, screen, name = self._shown, self.twin.app.screen, self.screen
        latency = self.time_press(button)
        self.twin.press(button)
        if self.screen != "ComputerTurn" and self._shown != self.twin.pixels():
            shown = "\n".join(pictures.braille(self._shown))
            raise CaddieError(f"The emulated Pico shows\n{shown}\nand not\n{self.twin.text()}")
        if changed := sum(old != new for old, new in zip(before, self._shown)):
            adjusts = button < OK and self.twin.app.screen is screen
            self.presses.append(Press(name, adjusts, latency, changed * BYTE_NANOS / 1e6))
        self.pico.wait(_BETWEEN_PRESSES_MS)

    def figures(self) -> Any:
        """What a program in `on_board` has left."""
        return json.loads(self.pico.files()["figures.json"])
