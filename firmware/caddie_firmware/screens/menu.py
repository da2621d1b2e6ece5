"""The menu that BACK opens during a match."""

from caddie_engine.games import LINE_O

from ..drivers import sound
from ..play import corrections
from ..ui import layout
from ..ui.lists import ListScreen, Row
from . import routes, undo, words
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen


class Menu(ListScreen):
    stands_alone = True
    back_label = "Close"

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Menu", lambda: routes.match(app))
        self._session = session_of(app)
        self.aside = words.progress(self._session)

    def build(self) -> list[Row]:
        undone = undo.describe(self._session)
        rows = [
            Row("Scorecard", self._scorecard),
            Row("Undo", self._undo, undone, verb="Undo")
            if undone
            else Row("Undo", None, "nothing"),
            Row("Rules", self._rules),
            Row("Fix", self._fix),
            Row("Settings", self._settings),
            Row("Home", lambda: routes.home(self.app)),
        ]
        if not self._session.match.over:
            rows.insert(-1, Row("Join or leave", self._seating))
        if self._session.game is LINE_O:
            rows.insert(-1, Row("Calls so far", self._calls))
        return rows

    def leads_to(self) -> list[str]:
        return routes.ahead(self._session) + ["scorecard"]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        canvas.add(layout.gauge, self.app.hardware.battery.bars, 62, 56)

    def _scorecard(self) -> "Screen":
        from .scorecard import Scorecard

        return Scorecard(self.app, self._session, self.here)

    def _undo(self) -> "Screen":
        corrections.undo(self._session)
        self.app.sound.play(sound.DONE)
        return routes.match(self.app)

    def _rules(self) -> "Screen":
        from .rules import rules_screen

        return rules_screen(self.app, self._session.match, self.here)

    def _fix(self) -> "Screen":
        from .fix import Fix

        return Fix(self.app, self.here)

    def _settings(self) -> "Screen":
        from .settings import SettingsScreen

        return SettingsScreen(self.app, "Settings", self.here)

    def _seating(self) -> "Screen":
        from .seating import Seating

        return Seating(self.app, self.here)

    def _calls(self) -> "Screen":
        from .lineo_lists import Calls

        return Calls(self.app, self.here)
