"""The end of one game of LINE-O."""

from ..board import OK
from ..ui import layout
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
            self._finishing = not self._finishing
            return None
        self.session.finish_hand(last=self._finishing)
        return self.onward() if self.session.match.over else Standings(self.app, self.session)

    def draw(self, canvas: "Canvas") -> None:
        winners = self.hand.winners()
        detail = f"LINE-O on call {self.hand.covered_on[winners[0]]}"
        draw_winners(canvas, [self.names[seat] for seat in winners], detail)
        layout.buttons(canvas, ["Play again", "End match"], int(self._finishing))
        layout.footer(canvas, "Menu", "End match" if self._finishing else "Play again")
