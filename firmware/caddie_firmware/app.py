"""The application: a press goes to the screen, and the screen's picture goes to the panel."""

from .board import BACK, OK
from .drivers import ticks
from .hardware import Hardware
from .play.shelf import Shelf
from .screens import routes
from .storage.settings import Settings
from .storage.store import Store
from .ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .board import Board
    from .play.session import Session
    from .power_on import PowerOn
    from .ui.screen import Screen

_MOST_FAILED_STEPS = 3
_TIDY_AFTER_MS = 30  # the beep of a move is over, and no finger is ready to press again


class App:
    """It never loops or sleeps. The host calls `step`, and waits as long as that returns."""

    screen: "Screen"

    def __init__(self, board: "Board", power_on: "PowerOn") -> None:
        self.board = board
        self.canvas = Canvas(power_on.pixels)
        self._notices: list[str] = []
        self.store = Store(board.files, self.report)
        self.settings = Settings(self.store)
        self.hardware = Hardware(board, self.settings, power_on, self.report)
        self.sound = self.hardware.sound
        self.shelf = Shelf(self.store)
        self.last_button = OK  # screens guard against its being pressed again
        self.writes_at_crash: int | None = None  # see `screens.crash`
        self._held_at_start = self.hardware.buttons.down
        self._timer: int | None = None
        self._tidying: Iterator[None] | None = None
        self._tidy_at = 0
        self._started = False
        self._failed_steps = 0

    @property
    def session(self) -> "Session | None":
        return self.shelf.current

    def report(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def resume(self) -> "Screen":
        """Take up the match as the flash has it."""
        self.shelf.resume()
        return routes.match(self)

    def set_timer(self, delay: int | None) -> None:
        """Call the screen's `timeout` after this many milliseconds. Leaving it cancels that."""
        self._timer = None if delay is None else ticks.after(self.board.ticks_ms(), delay)

    def may_sleep(self) -> bool:
        """Whether the host should stop the chip's clocks while it waits."""
        hardware = self.hardware
        return not (hardware.idle.light or hardware.battery.on_usb or self.sound.playing)

    def plays_by_itself(self) -> bool:
        """Whether the table is watching something that needs no presses, such as the caller."""
        return self.screen.keeps_awake and self._timer is not None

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
            from . import memory

            memory.drop_modules()
            from .screens.crash import recover

            self._go(recover(self, error))
            return 0
        self._failed_steps = 0
        return max(0, delay)

    def _step(self) -> int:
        hardware = self.hardware
        hardware.buttons.poll()
        if not self._started:
            self._started = True
            self.canvas.wipe()
            self._go(routes.self_test(self) if self._held_at_start >> OK & 1 else self.resume())
        elif not hardware.buttons.releasing():
            self._act(self.board.ticks_ms())
            self.shelf.settle()
        delay = min(self._tidy(), hardware.step(self.board.ticks_ms()))
        if hardware.visible and not hardware.buttons.releasing():
            if self._notices:
                return 0
            if self._timer is not None:
                return min(delay, ticks.until(self._timer, self.board.ticks_ms()))
        return delay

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

    def _chores(self) -> "Iterator[None]":
        from . import memory  # not at the top, where it would delay the first screen

        yield from memory.tidy(self)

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
            self._go(routes.other_panel(self, self.screen))
        elif not hardware.visible:
            self._timer = None if self._timer is None else now  # it falls due on waking
        elif self._notices:
            self._go(None)
        elif self._timer is not None and ticks.until(self._timer, now) <= 0:
            self._timer = None
            if self.screen.keeps_awake:
                hardware.idle.wake(now)
            self._go(self.screen.timeout())

    def _go(self, screen: "Screen | None") -> None:
        if screen is not None:
            self._enter(screen)
        self._draw()
        # Drawing can read the flash too, so this comes after it.
        while self._notices:
            self._enter(routes.notice(self, self._notices.pop(), self.screen))
            self._draw()
        self.hardware.panel.show()
        self._tidying = self._chores()
        self._tidy_at = ticks.after(self.board.ticks_ms(), _TIDY_AFTER_MS)

    def _enter(self, screen: "Screen") -> None:
        self.screen = screen
        self._timer = None
        self.hardware.buttons.stop_repeating()
        screen.enter()

    def _draw(self) -> None:
        self.screen.draw(self.canvas)
        self.canvas.paint()
