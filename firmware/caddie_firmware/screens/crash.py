"""After an unexpected exception: log it, say sorry, and go back to the saved match."""

from .. import __version__, notices
from ..drivers import sound
from ..ui.dialogs import Message
from . import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.screen import Screen

LOG_FILE = "crashes.txt"
LONGEST_LOG = 3000  # bytes, so that it stays within one block of the flash


def recover(app: "App", error: Exception) -> "Screen":
    trace = app.board.trace(error)
    app.board.say(trace)
    _log(app, f"--- Card Caddie {__version__}\n{trace}")
    # With nothing saved since the last crash, going back would only crash again.
    again = app.writes_at_crash == app.store.writes
    app.writes_at_crash = app.store.writes
    if again and app.shelf.set_broken():
        app.report(notices.SET_ASIDE)
        return routes.home(app)
    return Crash(app)


def _log(app: "App", entry: str) -> None:
    try:
        log = (app.board.files.read(LOG_FILE) or b"") + entry.encode()
        app.board.files.write(LOG_FILE, log[-LONGEST_LOG:])
    except (OSError, MemoryError):
        pass  # USB has had it, and the match matters more


class Crash(Message):
    def __init__(self, app: "App") -> None:
        text = "Something went wrong. I will go back to the last move that I saved."
        super().__init__(app, "Sorry", text, self._go_back)
        app.sound.play(sound.NO)

    def _go_back(self) -> "Screen":
        try:
            return self.app.resume()
        finally:
            self.app.writes_at_crash = self.app.store.writes  # mending a save is not a move
