"""Everyone's place, best first."""

from ...ui import layout, words
from ...ui.arrows import downward
from ...ui.brush import END, WIDTH
from ...ui.screen import MATCH, MENU, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Canvas, Context, Next, Sheet, Step


class Standings(Screen):
    """Between hands it leads on to the next. Opened from the scorecard, it leads back there."""

    def __init__(
        self, context: "Context", sheet: "Sheet", close: "Step" = MENU, card: "Step | None" = None
    ) -> None:
        super().__init__(context)
        self._sheet = sheet
        self._close = close
        self._card = card
        self._ranking = sheet.match.ranking()
        self._top = 0
        self.is_first = not card

    def back(self) -> "Next":
        return self._close()

    def ok(self) -> "Next":
        return self._card() if self._card else MATCH

    def arrow(self, button: int) -> None:
        self._top = layout.paged(self._top, downward(button), len(self._ranking))

    def draw(self, canvas: "Canvas") -> None:
        sheet, match = self._sheet, self._sheet.match
        layout.title(canvas, "Standings", "won" if match.counts_wins else "")
        for (place, player), y in zip(self._ranking[self._top :], layout.ROWS):
            canvas.text(f"{place}.", 14, y, END)
            canvas.text(sheet.roster[player] + (" ★" if place == 1 and match.played else ""), 20, y)
            canvas.text(sheet.game.points(match.totals[player]), WIDTH - 8, y, END)
        layout.scrollbar(canvas, self._top, len(self._ranking))
        if self._card:
            layout.footer(canvas, "Close", "Scorecard")
        else:
            layout.footer(canvas, "Menu", words.hand(sheet))
