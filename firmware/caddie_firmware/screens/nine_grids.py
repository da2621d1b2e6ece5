"""Nine-card Golf: a grid to look at, rather than to play on."""

from caddie_engine import cards as deck

from ..art.large import FONT as LARGE
from ..board import BACK, OK
from ..ui import cards, layout
from ..ui.arrows import across, downward
from .dealt_screen import DealtScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.view import View

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen

PANE = 57


def showing(view: "View", seat: int) -> int:
    return sum([deck.number(card) for card in view.cards[seat] if card is not None])


class Grids(DealtScreen):
    """Anyone's grid, until OK or BACK returns to the turn."""

    def __init__(self, app: "App", seat: int, turn: "Screen") -> None:
        super().__init__(app)
        self._shown = seat % len(self.names)
        self._turn = turn

    def press(self, button: int) -> "Screen | None":
        self._shown = (self._shown + across(button) + downward(button)) % len(self.names)
        return self._turn if button in (OK, BACK) or self._shown == self.seat else None

    def draw(self, canvas: "Canvas") -> None:
        _draw_grid(canvas, self, self._shown)
        canvas.text("Gone out" if self._shown == self.view.caller else "Just looking", PANE, 30)
        canvas.text("▲▼ Others", PANE, 42)
        layout.footer(canvas, "Close", "Close")


class Played(DealtScreen):
    """What a player has just done, before the next player's grid takes their place."""

    def __init__(self, app: "App", seat: int) -> None:
        super().__init__(app)
        self._shown = seat

    def handle(self, button: int) -> "Screen | None":
        return self.onward() if button == OK else None

    def draw(self, canvas: "Canvas") -> None:
        _draw_grid(canvas, self, self._shown)
        if self._shown == self.view.caller:
            canvas.text("Gone out!", PANE, 30)
        canvas.text("Next: " + self.names[self.seat], PANE, 42)
        layout.footer(canvas, "Menu", "Next player")


def _draw_grid(canvas: "Canvas", screen: DealtScreen, seat: int) -> None:
    cards.spread(canvas, screen.view.cards[seat], screen.view.swept[seat])
    canvas.text(screen.names[seat], PANE, 0, font=LARGE)
    canvas.text(f"Showing {showing(screen.view, seat)}", PANE, 18)
