"""The end of a dealt hand: everyone's cards, face up, one player at a time."""

from caddie_engine import scoring

from ..art.large import FONT as LARGE
from ..board import DOWN, OK
from ..ui import cards, layout
from ..ui.arrows import across
from ..ui.brush import END, WIDTH
from . import words
from .counting import Counting
from .dealt_screen import DealtScreen
from .result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen


def screen(app: "App") -> "Screen":
    return Showdown(app)


class Showdown(DealtScreen):
    _shown = 0

    def handle(self, button: int) -> "Screen | None":
        last = self._shown == len(self.names) - 1
        if button == DOWN or (button == OK and last):
            return Result(self.app, Counting(self.app)).announced()
        self._shown = (self._shown + (1 if button == OK else across(button))) % len(self.names)
        return None

    def draw(self, canvas: "Canvas") -> None:
        view, seat = self.view, self._shown
        numbers, bonus_cards = scoring.count(view.cards[seat], view.rules)
        cards.spread(canvas, view.cards[seat], view.swept[seat])
        canvas.text(self.names[seat], WIDTH, 0, END)
        canvas.text(words.called(self.game) if seat == view.caller else "has", WIDTH, 8, END)
        canvas.text(str(numbers), WIDTH, 19, END, LARGE)
        if bonus_cards:
            canvas.text(f"and {bonus_cards} Bonus ★", WIDTH, 37, END)
        last = seat == len(self.names) - 1
        if not last:
            canvas.text("▼ Skip", WIDTH, 46, END)
        layout.footer(canvas, "Menu", "Scores" if last else "Next")
