"""Home: the games, the match in progress, and everything else."""

from caddie_engine.games import GAMES

from ..ui import layout, picture
from ..ui.lists import ListScreen, Row
from . import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen


class Home(ListScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Card Caddie", lambda: routes.match(app) if app.session else None)
        self.back_label = "Resume" if app.session else ""
        self._pictures = [game.key for game in GAMES] + ["cards"] * bool(app.session) + ["cog"]

    def build(self) -> list[Row]:
        rows = [Row(game.title, self._set_up, verb="Play") for game in GAMES]
        session = self.app.session
        if session:
            label = "Last match" if session.match.over else "Resume"
            rows.append(Row(label, self.back))
        return rows + [Row("More", self._more)]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        picture.draw(canvas, self._pictures[self.cursor], 86, 19)
        layout.gauge(canvas, self.app.hardware.battery.bars, 112, 4)

    def _set_up(self) -> "Screen":
        from .setup import Setup

        return Setup(self.app, GAMES[self.cursor], self.here)

    def _more(self) -> "Screen":
        from .more import More

        return More(self.app, "More", self.here)
