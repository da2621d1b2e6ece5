"""The end of one game of LINE-O."""

from ..board import OK
from ..play.ending import end_now
from ..ui import layout
from ..ui.brush import MIDDLE, WIDTH
from .lineo_screen import LineOScreen
from .standings import Standings
from .winner import draw_winners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen


class Win(LineOScreen):
    _finishing = False

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            self._finishing = not (self._finishing or self.session.match.over)
            return None
        if self._finishing:
            end_now(self.session)
        else:
            self.session.next_hand()
        return self.onward() if self.session.match.over else Standings(self.app, self.session)

    def draw(self, canvas: "Canvas") -> None:
        winners = self.hand.winners()
        detail = f"LINE-O on call {self.hand.covered_on[winners[0]]}"
        draw_winners(canvas, [self.names[seat] for seat in winners], detail)
        if self.session.match.over:
            layout.pill(canvas, "That was the last game", WIDTH // 2, layout.ROWS[3], MIDDLE)
            layout.footer(canvas, "Menu", "End match")
            return
        layout.buttons(canvas, ["Play again", "End match"], int(self._finishing))
        layout.footer(canvas, "Menu", "End match" if self._finishing else "Play again")
