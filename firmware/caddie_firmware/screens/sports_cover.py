"""Passing the device on: who is next, and what has happened in the open since their turn."""

from caddie_engine.sports import near_places
from caddie_engine.view import START

from ..art.large import FONT as LARGE
from ..board import DOWN, OK
from ..ui import cards, layout
from ..ui.arrows import clamp, downward
from ..ui.brush import END, WIDTH
from . import words
from .dealt_screen import DealtScreen
from .sports_turn import turn_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen

_ICON_X = 76
# Where each place lies on the little map of a layout.
_DOTS = {4: ((0, 0), (4, 0), (0, 4), (4, 4)), 5: ((0, 0), (4, 0), (2, 2), (0, 4), (4, 4))}


def screen(app: "App") -> "Screen":
    return Cover(app)


class Cover(DealtScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        view, players = self.view, len(self.names)
        others = [(self.seat + step) % players for step in range(1, players)]
        self._moved = [seat for seat in others if view.last_turns[seat]]
        self._rows = len(layout.ROWS) - (view.caller is not None)
        self._last_top = max(0, len(self._moved) - self._rows)
        self._top = self._last_top

    def handle(self, button: int) -> "Screen | None":
        if button == OK:
            return Look(self.app) if self.view.step == START else turn_screen(self.app)
        self._top = clamp(self._top + self._rows * downward(button), 0, self._last_top)
        return None

    def draw(self, canvas: "Canvas") -> None:
        view, name = self.view, self.names[self.seat]
        canvas.text(name, 0, 0, font=LARGE)
        canvas.text(words.hand(self.session), WIDTH, 0, END)
        canvas.text("Your turn" if view.caller is None else "Last turn!", WIDTH, 8, END)
        for seat, y in zip(self._moved[self._top : self._top + self._rows], layout.ROWS):
            self._draw_turn(canvas, seat, y)
        if view.caller is not None:
            layout.pill(canvas, f"{self.names[view.caller]}: {self.game.call}!", 2, layout.ROWS[3])
        elif not self._moved:
            lines = [f"{self.names[view.dealer]} has dealt."]
            if len(self.session.people()) > 1:
                lines += [f"Pass me to {name}.", "No peeking!"]
            for line, y in zip(lines, layout.ROWS):
                canvas.text(line, 0, y + 3)
        if self._last_top:
            canvas.text("▲▼", 52, 56)
        layout.footer(canvas, "Menu", "My cards" if view.step == START else "My turn")

    def _draw_turn(self, canvas: "Canvas", seat: int, y: int) -> None:
        turn = self.view.last_turns[seat]
        assert turn is not None
        _, place, thrown = turn
        canvas.text(self.names[seat], 0, y)
        if place is None:
            canvas.text("drew, dropped " + cards.label(thrown), 38, y)
            return
        taken = self.view.cards[seat][place]
        canvas.text("drew" if taken is None else "took " + cards.label(taken), 38, y)
        for at, (dx, dy) in enumerate(_DOTS[self.game.places]):
            if at == place:
                canvas.fill(_ICON_X + dx, y + dy, 3, 3)
            else:
                canvas.fill(_ICON_X + 1 + dx, y + dy + 1, 1, 1)
        label = cards.label(thrown)
        canvas.text(("threw " if len(label) < 3 else "out ") + label, _ICON_X + 10, y)


class Look(DealtScreen):
    """The one look. OK brought it up and DOWN ends it, so a double press cannot waste it."""

    private = True

    def handle(self, button: int) -> "Screen | None":
        if button != DOWN:
            return None
        self.play(("look",))
        return turn_screen(self.app)

    def draw(self, canvas: "Canvas") -> None:
        cards.spread(canvas, self.view.cards[self.seat], chosen=near_places(self.game))
        canvas.text(self.names[self.seat], WIDTH, 0, END)
        canvas.text(words.aim(self.game.low_wins), WIDTH, 8, END)
        for line, y in zip(("Remember", "these two!", "You get one", "look only."), layout.ROWS):
            canvas.text(line, WIDTH, y, END)
        layout.footer(canvas, "Menu", "Hide them", "▼")
