"""A grid to look at, rather than to play on."""

from ...screens.dealt.base import DealtScreen
from ...screens.dealt.computer_base import ComputerScreen
from ...ui import layout
from ...ui.arrows import across, downward
from ...ui.screen import GO_BACK, MATCH
from .base import PANE, draw_grid, showing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Action, Canvas, Context, Next


class Grids(DealtScreen):
    """Anyone's grid, until OK or BACK returns to the turn."""

    is_first = False

    def __init__(self, context: "Context", seat: int) -> None:
        super().__init__(context)
        self._shown = seat % len(self.names)

    def arrow(self, button: int) -> "Next":
        self._shown = (self._shown + across(button) + downward(button)) % len(self.names)
        return GO_BACK if self._shown == self.seat else None

    def back(self) -> "Next":
        return GO_BACK

    ok = back

    def draw(self, canvas: "Canvas") -> None:
        draw_grid(canvas, self, self._shown, f"Showing {showing(self.view, self._shown)}")
        canvas.text("Gone out" if self._shown == self.view.caller else "Just looking", PANE, 30)
        canvas.text("▲▼ Others", PANE, 42)
        layout.footer(canvas, "Close", "Close")


class Played(DealtScreen):
    """What a player has just done, before the next player's grid takes their place."""

    def __init__(self, context: "Context", seat: int) -> None:
        super().__init__(context)
        self._shown = seat

    def ok(self) -> "Next":
        return MATCH

    def draw(self, canvas: "Canvas") -> None:
        draw_grid(canvas, self, self._shown, f"Showing {showing(self.view, self._shown)}")
        if self._shown == self.view.caller:
            canvas.text("Gone out!", PANE, 30)
        canvas.text("Next: " + self.names[self.seat], PANE, 42)
        layout.footer(canvas, "Menu", "Next player")


class ComputerTurn(ComputerScreen):
    def handing_over(self, move: "Action") -> "Next":
        return MATCH if self.dealt.order.turn is None else Played(self.context, self.seat)

    def draw(self, canvas: "Canvas") -> None:
        draw_grid(canvas, self, self.seat, self.did, self.last)
        self.draw_piles(canvas, (60, 86))
