"""Home: the games, the matches in progress, and everything else."""

from caddie_engine.games import EVERYTHING

from ..ui import layout
from ..ui.lists import ListScreen, Row
from ..ui.picture import picture
from . import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen


class Home(ListScreen):
    stands_alone = True

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Card Caddie", lambda: routes.match(app) if app.session else None)
        self.back_label = ""
        if app.session:
            self.back_label = "Last match" if app.session.match.over else "Resume"

    def build(self) -> list[Row]:
        rows = [Row(game.title, self._set_up, verb="Play") for game in EVERYTHING]
        if self.app.shelf.aside:
            rows.append(Row("Resume", self._matches))
        elif self.app.session:
            rows.append(Row(self.back_label, self.back))
        return rows + [Row("More", self._more)]

    def leads_to(self) -> list[str]:
        return ["setup"]

    def draw(self, canvas: "Canvas") -> None:
        super().draw(canvas)
        if self.cursor < len(EVERYTHING):
            name = EVERYTHING[self.cursor].key
        else:
            name = "cog" if self.cursor == len(self.rows) - 1 else "cards"
        canvas.add(picture, name, 86, 19)
        canvas.add(layout.gauge, self.app.hardware.battery.bars, 112, 4)

    def _set_up(self) -> "Screen":
        return routes.set_up(self.app, EVERYTHING[self.cursor], self.here)

    def _matches(self) -> "Screen":
        from .aside import Matches

        return Matches(self.app, "Resume", self.here)

    def _more(self) -> "Screen":
        from .more import More

        return More(self.app, "More", self.here)
