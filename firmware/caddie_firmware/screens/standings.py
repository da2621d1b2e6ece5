"""Everyone's place, best first."""

from ..board import BACK, OK
from ..ui import layout
from ..ui.arrows import clamp, downward
from ..ui.canvas import END, WIDTH
from . import words
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen, Step


class Standings(MatchScreen):
    """Between hands it leads on to the next. Opened from the scorecard, it leads back there."""

    def __init__(self, app: "App", card: "Step | None" = None, close: "Step | None" = None) -> None:
        super().__init__(app)
        self._card = card
        self._close = close
        self._ranking = self.session.match.ranking()
        self._top = 0

    def press(self, button: int) -> "Screen | None":
        return self._close() if self._close and button == BACK else super().press(button)

    def handle(self, button: int) -> "Screen | None":
        if button == OK:
            return self._card() if self._card else self.onward()
        rows = len(layout.ROWS)
        self._top = clamp(self._top + rows * downward(button), 0, max(0, len(self.names) - rows))
        return None

    def draw(self, canvas: "Canvas") -> None:
        match = self.session.match
        counts_wins = match.match_play or not self.session.rules.get("hands")
        layout.title(canvas, "Standings", "won" if counts_wins else "")
        for (place, seat), y in zip(self._ranking[self._top :], layout.ROWS):
            canvas.text(f"{place}.", 14, y, END)
            canvas.text(self.names[seat] + (" ★" if place == 1 and match.played else ""), 20, y)
            canvas.text(words.points(self.game, match.totals[seat]), WIDTH - 8, y, END)
        layout.scrollbar(canvas, self._top, len(self.names))
        if self._card:
            layout.footer(canvas, "Close", "Scorecard")
        else:
            layout.footer(canvas, "Menu", words.hand(self.session))
