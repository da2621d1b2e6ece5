"""Home's last entry: what is not a game."""

from caddie_engine.games import GAMES
from caddie_engine.match import Match

from .. import __version__
from ..ui.dialogs import Message
from ..ui.lists import Choice, ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screen import Screen


class More(ListScreen):
    def build(self) -> list[Row]:
        rows = [
            Row("Record book", self._book),
            Row("Settings", self._settings),
            Row("Rules", self._rules),
            Row("About", self._about),
        ]
        if self.app.board.is_box:
            rows.insert(-1, Row("Self-test", self._self_test))
        if self.app.shelf.broken:
            rows.insert(0, Row("Failed match", self._retry, verb="Try again"))
        return rows

    def _retry(self) -> "Screen":
        from .aside import make_room

        app = self.app

        def retry(aside: list[int]) -> "Screen":
            app.shelf.switch(app.shelf.broken, aside)
            return app.resume()

        unfinished = app.session and not app.session.match.over
        return make_room(app, retry, self.here) if unfinished else retry(app.shelf.aside)

    def _book(self) -> "Screen":
        from .book import RecordBook

        return RecordBook(self.app, "Record book", self.here)

    def _self_test(self) -> "Screen":
        from .self_test import SelfTest

        return SelfTest(self.app, self.here)

    def _settings(self) -> "Screen":
        from .settings import SettingsScreen

        return SettingsScreen(self.app, "Settings", self.here)

    def _rules(self) -> "Screen":
        from .rules import rules_screen

        def show(index: int) -> "Screen":
            return rules_screen(self.app, Match(GAMES[index], GAMES[index].defaults, 2), games.here)

        games = Choice(self.app, "Rules", [game.title for game in GAMES], show, self.here)
        return games

    def _about(self) -> "Screen":
        text = f"Card Caddie {__version__}\nEvery move is saved, so you can switch off at any time."
        return Message(self.app, "About", text, self.here)
