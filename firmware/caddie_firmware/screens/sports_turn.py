"""One turn of a dealt sports game: take a card, place it, then pass on or call."""

from caddie_engine.view import DRAW, PLACE

from ..art.large import FONT as LARGE
from ..board import BACK, OK
from ..drivers import sound
from ..ui import cards, layout
from ..ui.arrows import across, nearest
from ..ui.canvas import END, MIDDLE, WIDTH
from ..ui.dialogs import Question
from . import words
from .dealt_screen import DealtScreen
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen

_STOCK_X, _PILE_X, _PILES_Y = 74, 103, 17
_HELD, _PILE = -1, -2  # where the cursor can be, besides the places


def turn_screen(app: "App") -> "Screen":
    step = Turn(app).view.step
    return Draw(app) if step == DRAW else Place(app) if step == PLACE else Finish(app)


class Turn(DealtScreen):
    private = True

    def draw_table(self, canvas: "Canvas", prompt: str, cursor: int = _HELD) -> None:
        # The view knows what this player has seen, but remembering it is the game.
        cards.spread(canvas, [None] * self.game.places, chosen=(cursor,))
        canvas.text(self.names[self.seat], WIDTH, 0, END)
        canvas.text(prompt, WIDTH, 8, END)

    def draw_labels(self, canvas: "Canvas", left: str) -> None:
        canvas.text(left, _STOCK_X + 10, layout.ROWS[3], MIDDLE)
        canvas.text("Pile", _PILE_X + 10, layout.ROWS[3], MIDDLE)


class Draw(Turn):
    _from_pile = False

    def handle(self, button: int) -> "Screen | None":
        if button == OK:
            self.play(("pile",) if self._from_pile else ("stock",))
            return Place(self.app)
        if across(button):
            self._from_pile = across(button) > 0
        return None

    def draw(self, canvas: "Canvas") -> None:
        self.draw_table(canvas, "◀ Pick one ▶")
        cards.back(canvas, _STOCK_X, _PILES_Y, cards.BIG, not self._from_pile)
        self.draw_pile(canvas, _PILE_X, _PILES_Y, cards.BIG, self._from_pile)
        self.draw_labels(canvas, "Stock")
        layout.footer(canvas, "Menu", "Take it" if self._from_pile else "Draw")


class Place(Turn):
    """The cursor starts on the new card, where OK does nothing: a double press swaps nothing."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        corners = cards.LAYOUTS[self.game.places][1]
        self._spots = {place: corners[place] for place in self.moves("swap")}
        self._spots[_HELD] = (_STOCK_X, 14)
        self._may_drop = ("drop",) in self.view.actions
        if self._may_drop:
            self._spots[_PILE] = (_PILE_X, 14)
        self._cursor = _HELD
        self._may_return = self.session.journal.moves[-1:] == [("pile",)]

    def press(self, button: int) -> "Screen | None":
        if button == BACK and self._may_return:
            self.session.undo()
            return Draw(self.app)
        return super().press(button)

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            self._cursor = nearest(self._spots, self._cursor, button)
        elif self._cursor != _HELD:
            self.play(("drop",) if self._cursor == _PILE else ("swap", self._cursor))
            return Finish(self.app)
        return None

    def draw(self, canvas: "Canvas") -> None:
        assert self.view.held is not None
        self.draw_table(
            canvas, "◀ Swap  Drop ▶" if self._may_drop else "◀ Swap it in", self._cursor
        )
        cards.face(canvas, self.view.held, _STOCK_X, _PILES_Y, cards.BIG, self._cursor == _HELD)
        self.draw_pile(canvas, _PILE_X, _PILES_Y, cards.BIG, self._cursor == _PILE)
        self.draw_labels(canvas, "New")
        back = "Put back" if self._may_return else "Menu"
        if self._cursor == _HELD:
            layout.footer(canvas, back, "Swap in", "◀")
        else:
            layout.footer(canvas, back, "Drop it" if self._cursor == _PILE else "Swap")


class Finish(Turn):
    _calling = False

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            self._calling = not self._calling and ("call",) in self.view.actions
            return None
        if not self._calling:
            self.play(("end",))
            return self.onward()
        text = f"{self.names[self.seat]}, is yours the best hand? Call {self.game.call}?"
        return Question(self.app, "Call?", text, self._call, lambda: Finish(self.app))

    def _call(self) -> "Screen":
        self.play(("call",), sound.CALL)
        return Called(self.app)

    def draw(self, canvas: "Canvas") -> None:
        turn = self.view.last_turns[self.seat]
        place = turn[1] if turn else None
        cards.spread(canvas, [None] * self.game.places)
        self.draw_pile(canvas, WIDTH - cards.BIG[0], 0, cards.BIG, False)
        canvas.text("You", WIDTH - 25, 0, END)
        canvas.text("dropped" if place is None else "threw", WIDTH - 25, 8, END)
        layout.pill(canvas, "Pass on", 70, 34, chosen=not self._calling)
        if ("call",) in self.view.actions:
            layout.pill(canvas, self.game.call, 70, 44, chosen=self._calling)
        layout.footer(canvas, "Menu", "Call" if self._calling else "Pass on")


class Called(MatchScreen):
    """For the whole table to see."""

    def handle(self, button: int) -> "Screen | None":
        return self.onward() if button == OK else None

    def draw(self, canvas: "Canvas") -> None:
        order = self.session.hand.order
        seats = order.still_to_play()
        after = "Last turn: " + words.names(self.session, seats) if seats else "No more turns"
        canvas.text(self.names[order.caller or 0], WIDTH // 2, 0, MIDDLE, LARGE)
        canvas.text(self.game.call + "!", WIDTH // 2, 22, MIDDLE, LARGE)
        canvas.text(layout.fit(after, WIDTH), WIDTH // 2, 44, MIDDLE)
        layout.footer(canvas, "Menu", "Pass on" if seats else "Show all")
