"""Everyone's place, best first."""

from caddie_engine.games import LINE_O

from ..board import BACK, OK
from ..ui import layout
from ..ui.arrows import downward
from ..ui.brush import END, WIDTH
from ..ui.screen import Screen
from . import routes, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..play.sheet import Sheet
    from ..ui.canvas import Canvas
    from ..ui.screen import Step


class Standings(Screen):
    """Between hands it leads on to the next. Opened from the scorecard, it leads back there."""

    def __init__(
        self, app: "App", sheet: "Sheet", card: "Step | None" = None, close: "Step | None" = None
    ) -> None:
        super().__init__(app)
        self._sheet = sheet
        self._card = card
        self._close = close
        self._ranking = sheet.match.ranking()
        self._top = 0

    def press(self, button: int) -> "Screen | None":
        if button == BACK:
            return self._close() if self._close else routes.menu(self.app)
        if button == OK:
            return self._card() if self._card else routes.match(self.app)
        self._top = layout.paged(self._top, downward(button), len(self._ranking))
        return None

    def draw(self, canvas: "Canvas") -> None:
        sheet, match = self._sheet, self._sheet.match
        layout.title(canvas, "Standings", "won" if match.match_play or sheet.game is LINE_O else "")
        for (place, player), y in zip(self._ranking[self._top :], layout.ROWS):
            canvas.text(f"{place}.", 14, y, END)
            canvas.text(sheet.roster[player] + (" ★" if place == 1 and match.played else ""), 20, y)
            canvas.text(words.points(sheet.game, match.totals[player]), WIDTH - 8, y, END)
        layout.scrollbar(canvas, self._top, len(self._ranking))
        if self._card:
            layout.footer(canvas, "Close", "Scorecard")
        else:
            layout.footer(canvas, "Menu", words.hand(sheet))
