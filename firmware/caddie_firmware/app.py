"""The application: a press goes to the screen, and the screen's picture goes to the panel."""

from . import loader
from .board import BACK, OK
from .context import Context
from .drivers import ticks
from .navigator import Navigator
from .ui.brush import MIDDLE, WIDTH
from .ui.canvas import Canvas
from .ui.screen import MATCH, Job, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .board import Board
    from .power_on import PowerOn
    from .ui.screen import Next, Screen, Step

_MOST_FAILED_STEPS = 3
_TIDY_AFTER_MS = 30  # the beep of a move is over, and no finger is ready to press again


class App(Context):
    """It never loops or sleeps. The host calls `step`, and waits as long as that returns."""

    screen: "Screen"

    def __init__(self, board: "Board", power_on: "PowerOn") -> None:
        super().__init__(board, power_on)
        self.canvas = Canvas(power_on.pixels)
        self._navigator = Navigator(self)
        self._held_at_start = 0 if board.restarted else self.hardware.buttons.down
        self._tidying: Iterator[None] | None = None
        self._tidy_at = 0
        self._started = False
        self._failed_steps = 0

    def may_sleep(self) -> bool:
        """Whether the host should stop the chip's clocks while it waits."""
        hardware = self.hardware
        return not (hardware.idle.light or hardware.battery.on_usb or self.sound.playing)

    def plays_by_itself(self) -> bool:
        """Whether the table is watching something that needs no presses, such as the caller."""
        return self.screen.keeps_awake and self.timer is not None

    def pause(self) -> None:
        """For a host whose screen can be hidden."""
        self.screen.pause()
        self.sound.stop()
        self._go(None)

    def step(self) -> int:
        """Do what is due. Returns the milliseconds to wait, unless a button moves first."""
        try:
            delay = self._step()
        except Exception as error:
            self._failed_steps += 1
            if self._failed_steps > _MOST_FAILED_STEPS:
                raise  # not even the crash screen runs, so leave the REPL to its owner
            self.shelf.current = None  # it may be half changed, and its memory may be needed
            self.canvas.wipe()
            self._go(self._navigator.change_match(Route("screens.system.crash.recover", error)))
            return 0
        self._failed_steps = 0
        return max(0, delay)

    def _step(self) -> int:
        hardware = self.hardware
        hardware.buttons.poll()
        if not self._started:
            self._started = True
            self.canvas.wipe()
            if self._held_at_start >> OK & 1:
                self._go(
                    Route("screens.system.self_test.SelfTest", Job("Opening…", self._resume, True))
                )
            else:
                to = self._navigator.change_match(self._resume)
                if self.board.restarted:
                    self._settle(may_restart=False)
                self._go(to)
        elif not hardware.buttons.releasing():
            self._act(self.board.ticks_ms())
            self._settle()
        delay = min(self._tidy(), hardware.step(self.board.ticks_ms()))
        if hardware.visible and not hardware.buttons.releasing():
            if self.notices:
                return 0
            if self.timer is not None:
                return min(delay, ticks.until(self.timer, self.board.ticks_ms()))
        return delay

    def _change_match(self, work: "Step") -> "Next":
        to = self._navigator.change_match(work)
        self._settle()  # now, as filing needs more heap than is left once the screens are loaded
        return to

    def _settle(self, may_restart: bool = True) -> None:
        if self.shelf.is_unsettled():
            scope = loader.loaded()
            try:
                self.shelf.settle()
            except MemoryError:
                # Filing survives being cut off, and a restart finishes it in an empty heap.
                if may_restart and self.shelf.is_saved() and not self.notices:
                    self.board.restart()
                raise
            loader.unload(scope)

    def _resume(self) -> Route:
        self.shelf.resume()
        return MATCH

    def _tidy(self) -> int:
        """See to the heap, a piece at a time. Returns the time until the next is due."""
        if self._tidying is None:
            return ticks.IDLE
        left = ticks.until(self._tidy_at, self.board.ticks_ms())
        if left <= 0:
            try:
                next(self._tidying)
            except StopIteration:
                self._tidying = None
        return left

    def _act(self, now: int) -> None:
        hardware = self.hardware
        seen = hardware.visible
        button = hardware.next_press(now, self.screen.repeats)
        if button is not None:
            self._held_at_start = 0  # if it is still down, it is stuck
            self.last_button = button
            self._go(self.screen.press(button) if seen else self.screen.woken())
        elif (self._held_at_start & ~hardware.buttons.down) >> BACK & 1 and hardware.idle.light:
            self._held_at_start = 0
            self._go(Route("screens.system.panel_trial.PanelTrial"))
        elif not hardware.visible:
            self.timer = None if self.timer is None else now  # it falls due on waking
        elif self.notices:
            self._go(None)
        elif self.timer is not None and ticks.until(self.timer, now) <= 0:
            self.timer = None
            if self.screen.keeps_awake:
                hardware.idle.wake(now)
            self._go(self.screen.timeout())

    def _go(self, to: "Next") -> None:
        while isinstance(to, Job):
            self._draw(to.word)
            self.hardware.panel.show()
            to = self._change_match(to.work) if to.changes_match else to.work()
        if to is not None:
            self._enter(to)
        self._draw()
        # Drawing can read the flash too, so this comes after it.
        while self.notices:
            self._enter(Route("screens.system.notice.Notice", self.notices.pop()))
            self._draw()
        self.hardware.panel.show()
        self._tidying = loader.between_presses(
            self.screen if len(self._navigator.way) == 1 else None
        )
        self._tidy_at = ticks.after(self.board.ticks_ms(), _TIDY_AFTER_MS)

    def _enter(self, to: "Screen | Route") -> None:
        self.screen = self._navigator.go(to)
        self.timer = None
        self.hardware.buttons.stop_repeating()
        self.screen.enter()

    def _draw(self, busy: str = "") -> None:
        self.screen.draw(self.canvas)
        if busy:
            self.canvas.fill(0, 55, WIDTH, 9)
            self.canvas.text(busy, WIDTH // 2, 56, MIDDLE, ink=0)
        self.canvas.paint()
