"""The self-test, for somebody who has just wired the box."""

from ... import __version__
from ...board import BACK, BUTTON_NAMES, OK
from ...ui import layout
from ...ui.brush import END, HEIGHT, MIDDLE, WIDTH
from ...ui.screen import GO_BACK, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Canvas, Context, Next, Step


# Each button's label, the middle of its top edge, and its note.
_KEYS = (
    ("▲", 20, 18, 523),
    ("▼", 20, 38, 587),
    ("◀", 9, 28, 659),
    ("▶", 31, 28, 784),
    ("OK", 51, 21, 880),
    ("BACK", 51, 35, 1047),
)
_WATCH_MS = 100


class SelfTest(Screen):
    """Every button must be free to try, so it takes BACK twice running to leave."""

    def __init__(self, context: "Context", done: "Step" = GO_BACK) -> None:
        super().__init__(context)
        self._done = done
        self._last: int | None = None
        self._tried = [False] * len(_KEYS)

    def enter(self) -> None:
        self.context.set_timer(_WATCH_MS)

    def timeout(self) -> "Next":
        self.context.set_timer(_WATCH_MS)  # a release is no press, and must still be shown
        return None

    def press(self, button: int) -> "Next":
        if button >= len(_KEYS):
            return None
        if button == self._last == BACK:
            return self._done()
        self._last, self._tried[button] = button, True
        self.context.sound.insist(((_KEYS[button][3], 150), str(button + 1)))
        return None

    def draw(self, canvas: "Canvas") -> None:
        hardware = self.context.hardware
        if self._last == OK and hardware.buttons.down >> OK & 1:
            canvas.fill(0, 0, WIDTH, HEIGHT)
            canvas.text("Every dot should be lit.", WIDTH // 2, 24, MIDDLE, ink=0)
            canvas.text("OK:", 34, 36, ink=0)
            canvas.text("let go now", 52, 36, ink=0)
            return
        canvas.box(0, 0, WIDTH, HEIGHT, solid=False)
        canvas.text("Self-test", 4, 4)
        canvas.text("Version " + __version__, WIDTH - 4, 4, END)
        for button, (label, x, y, _) in enumerate(_KEYS):
            self._draw_key(canvas, button, label, x, y)
        readings = self._readings()
        lift = 2 if len(readings) == len(layout.ROWS) else 0  # clear of the footer
        for line, y in zip(readings, layout.ROWS):
            canvas.text(line, WIDTH - 4, y - lift, END)
        leave = "Once more to leave" if self._last == BACK else "Twice to leave"
        layout.footer(canvas, leave, "", inset=4)

    def _draw_key(self, canvas: "Canvas", button: int, label: str, x: int, y: int) -> None:
        """Solid while it is down, and outlined once it has worked."""
        hardware = self.context.hardware
        down = bool(hardware.buttons.down >> hardware.turn(button) & 1)
        width = 11 if button < OK else 25
        if down or self._tried[button]:
            canvas.box(x - width // 2, y - 2, width, 11, down)
        canvas.text(label, x, y, MIDDLE, ink=int(not down), chosen=down)

    def _readings(self) -> list[str]:
        hardware = self.context.hardware
        battery, panel = hardware.battery, hardware.panel
        volts = "?"
        if battery.millivolts:
            volts = f"{battery.millivolts // 1000}.{battery.millivolts // 100 % 10}"
        if all(self._tried):
            last = "All six work"
        elif self._last is None:
            last = "Try each key"
        else:
            last = f"GP{hardware.wiring[BUTTON_NAMES[hardware.turn(self._last)]]}. Beep?"
        supply = f"{'USB' if battery.on_usb else 'Battery'} {volts} V"
        bus = ["Soft I2C"] if panel.soft else []
        return [f"{panel.kind.upper()} {panel.address:02X}", supply] + bus + [last]
