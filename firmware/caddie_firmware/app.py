"""The application: a press goes to the screen, and the screen's picture goes to the panel."""

from .drivers import ticks
from .drivers.buttons import Buttons
from .drivers.panel import Panel
from .drivers.sound import Sound
from .play.shelf import SEED_BYTES, Shelf
from .screens import routes
from .storage.settings import Settings
from .storage.store import Store
from .ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game

    from .board import Board
    from .storage.match_files import Saved
    from .ui.screen import Screen


class App:
    """It never loops or sleeps. The host calls `step`, and waits as long as that returns."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.canvas = Canvas()
        self.buttons = Buttons(board)
        self.panel = Panel(board)
        self.store = Store(board.files)
        self.settings = Settings(self.store)
        self.sound = Sound(board, self.settings)
        self.shelf = Shelf(self.store)
        self.session = self.shelf.resume()
        self._timer: int | None = None
        self.screen = routes.match(self)
        self._go(self.screen)

    def start_match(self, game: "Game", setup: "Saved") -> None:
        self.session = self.shelf.start(game, setup, self.board.entropy(SEED_BYTES))

    def set_timer(self, delay: int | None) -> None:
        """Call the screen's `timeout` after this many milliseconds. Leaving it cancels that."""
        self._timer = None if delay is None else ticks.after(self.board.ticks_ms(), delay)

    def step(self) -> int:
        """Do what is due. Returns the milliseconds to wait, unless a button moves first."""
        self.buttons.poll()
        now = self.board.ticks_ms()
        busy = self.buttons.releasing()
        if not busy:
            button = self.buttons.next_press(now, self.screen.repeats)
            if button is not None:
                self._go(self.screen.press(button))
            elif self._timer is not None and ticks.until(self._timer, now) <= 0:
                self._timer = None
                self._go(self.screen.timeout())
        now = self.board.ticks_ms()
        delay = min(self.buttons.delay(now), self.sound.step(now))
        if self._timer is not None and not busy:
            delay = min(delay, ticks.until(self._timer, now))
        return max(0, delay)

    def _go(self, screen: "Screen | None") -> None:
        if screen is not None:
            self._enter(screen)
        self._draw()
        # Drawing can read the flash too, so this comes after it.
        if self.store.problems:
            self._enter(routes.problem(self, self.store.problems.pop(0), self.screen))
            self._draw()
        self.panel.show(self.canvas.pixels)

    def _enter(self, screen: "Screen") -> None:
        self.screen = screen
        self._timer = None
        self.buttons.stop_repeating()
        screen.enter()

    def _draw(self) -> None:
        self.canvas.clear()
        self.screen.draw(self.canvas)
