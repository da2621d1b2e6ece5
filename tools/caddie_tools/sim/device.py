"""The real firmware on the simulated board, driven on a virtual clock."""

from caddie_firmware.app import App

from . import keys
from .board import SimulatedBoard
from .flash import MemoryFiles
from .screen_text import screen_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_firmware.board import Files


class Device:
    def __init__(self, files: "Files | None" = None, seed: int = 0) -> None:
        self.board = SimulatedBoard(MemoryFiles() if files is None else files, seed)
        self.presses = 0
        self.switch_on()

    def switch_on(self) -> None:
        """Start the firmware afresh. Only the flash is remembered."""
        self.app = App(self.board)
        self.wait(0)

    def wait(self, length: int) -> int:
        """Let time pass. Returns how long the firmware would then like to sleep."""
        end = self.board.now + length
        while True:
            delay = self.app.step()
            if delay and self.board.now >= end:
                return delay
            self.board.now = min(self.board.now + delay, max(end, self.board.now))

    def press(self, button: int, length: int = keys.TAP_MS) -> None:
        self.presses += 1
        self.board.set_contact(button, True)
        self.wait(length)
        self.board.set_contact(button, False)
        self.wait(keys.GAP_MS)

    def run(self, script: str) -> None:
        keys.play(self, script)

    def text(self) -> str:
        return screen_text(self.app.canvas.texts)

    def pixels(self) -> bytes:
        return self.board.oled.pixels()
