"""Home's last entry: what is not a game."""

from caddie_engine.games import GAMES

from .. import __version__
from ..ui.dialogs import Message
from ..ui.lists import Choice, ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screen import Screen


class More(ListScreen):
    def build(self) -> list[Row]:
        return [
            Row("Settings", self._settings),
            Row("Rules", self._rules),
            Row("About", self._about),
        ]

    def _settings(self) -> "Screen":
        from .settings import SettingsScreen

        return SettingsScreen(self.app, "Settings", self.here)

    def _rules(self) -> "Screen":
        from .rules import rules_screen

        def show(index: int) -> "Screen":
            return rules_screen(self.app, GAMES[index], GAMES[index].defaults, games.here)

        games = Choice(self.app, "Rules", [game.title for game in GAMES], show, self.here)
        return games

    def _about(self) -> "Screen":
        text = f"Card Caddie {__version__}\nEvery move is saved, so you can switch off at any time."
        return Message(self.app, "About", text, self.here)
