"""Real cards, while the hand is played: whose turn it is, the call, and the final round."""

from caddie_engine.games import SCORE_PAD

from ..art.large import FONT as LARGE
from ..board import OK
from ..ui import layout
from ..ui.arrows import across, cycle, downward
from ..ui.canvas import MIDDLE, WIDTH
from . import words
from .counting import Counting
from .match_screen import MatchScreen, session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.real import RealHand

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen

_NEXT, _CALL, _COUNT = range(3)


def screen(app: "App") -> "Screen":
    hand = session_of(app).hand
    if hand.order.turn is not None and hand.game is SCORE_PAD:
        return PadTable(app)
    if hand.order.turn is not None:
        return Table(app) if hand.order.caller is None else FinalRound(app)
    if hand.scores() is None:
        from .real_entry import Entry

        return Entry(app, Counting(app))
    from .result import Result

    return Result(app, Counting(app))


class Table(MatchScreen):
    """Up and down pick the name, for a table that has not been passing the turn."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._seat = self.session.hand.order.current()
        self._cursor = _NEXT

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            self._seat = (self._seat + downward(button)) % len(self.names)
            self._cursor = cycle((_NEXT, _CALL, _COUNT), self._cursor, across(button))
            return None
        if self._cursor == _CALL:
            self.play(("call", self._seat))
        else:
            self.play(("end", self._seat) if self._cursor == _NEXT else ("count",))
        return self.onward()

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        self.draw_progress(canvas)
        canvas.text(self.names[self.session.hand.order.dealer] + " deals", 0, 8)
        width = canvas.text(self.names[self._seat], WIDTH // 2, 18, MIDDLE, LARGE)
        canvas.text("▲", WIDTH // 2 + width // 2 + 6, 18)
        canvas.text("▼", WIDTH // 2 + width // 2 + 6, 27)
        caption = ("to play", f"Who {words.called(game)}? ▲▼", "No call: just count")[self._cursor]
        if self._cursor == _COUNT and not game.call:
            caption = "The hand is over"
        canvas.text(caption, WIDTH // 2, 35, MIDDLE)
        layout.buttons(canvas, ["Next", game.call or "Went out", "Count"], self._cursor)
        layout.footer(canvas, "Menu", ("Next turn", "Confirm", "Count")[self._cursor])


class FinalRound(MatchScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        hand: RealHand = self.session.hand  # type: ignore[assignment]
        self._order = hand.order
        self._skip = not hand.tracked

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            self._skip = not self._skip
            return None
        self.play(("caller", self._order.caller) if self._skip else ("end", self._order.turn))
        return self.onward()

    def draw(self, canvas: "Canvas") -> None:
        seats = self._order.still_to_play()
        canvas.text((self.game.call or "GONE OUT") + "!", WIDTH // 2, 0, MIDDLE, LARGE)
        width = canvas.text("Last turn:", 0, 23)
        canvas.text(self.names[seats[0]], width + 6, 18, font=LARGE)
        if len(seats) > 1:
            after = "then " + words.names(self.session, seats[1:])
        else:
            after = f"{self.names[self._order.caller or 0]} {words.called(self.game)}"
        canvas.text(layout.fit(after, WIDTH), WIDTH // 2, 35, MIDDLE)
        layout.buttons(canvas, ["Next turn", "Skip to count"], int(self._skip))
        layout.footer(canvas, "Menu", "Count" if self._skip else "Next turn")


class PadTable(MatchScreen):
    """The score pad knows no turns, only whose deal it is."""

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            return None
        self.play(("count",))
        return self.onward()

    def draw(self, canvas: "Canvas") -> None:
        self.draw_progress(canvas)
        canvas.text("Lowest wins" if self.session.match.low_wins else "Highest wins", 0, 8)
        canvas.text(self.names[self.session.hand.order.dealer], WIDTH // 2, 22, MIDDLE, LARGE)
        canvas.text("deals", WIDTH // 2, 41, MIDDLE)
        layout.footer(canvas, "Menu", "Enter scores")
