"""Real cards, while the hand is played: whose turn it is, the call, and the final round."""

from caddie_engine.games import SCORE_PAD

from ..art.large import FONT as LARGE
from ..board import OK
from ..ui import layout
from ..ui.arrows import across, cycle, downward
from ..ui.brush import END, MIDDLE, WIDTH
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
_CAPTIONS = ("to play", "Who called? ▲▼", "No call: just count")
_NINE_CAPTIONS = ("to play", "Who went out? ▲▼", "The hand is over")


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


class Scoreboard(MatchScreen):
    """It has the hand at the top left, and the leader at the top right."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        session, match = self.session, self.session.match
        self._progress = words.progress(session)
        self._leader = self._lead = ""
        if match.played:
            leaders = match.leaders()
            self._leader = "★" + (session.roster[leaders[0]] if len(leaders) == 1 else "Tied")
            self._lead = words.points(self.game, match.totals[leaders[0]])

    def draw_progress(self, canvas: "Canvas") -> None:
        canvas.text(self._progress, 0, 0)
        canvas.text(self._leader, WIDTH, 0, END)
        canvas.text(self._lead, WIDTH, 8, END)


class Table(Scoreboard):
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
        return screen(self.app)

    def draw(self, canvas: "Canvas") -> None:
        game = self.game
        self.draw_progress(canvas)
        canvas.text(f"{self.names[self.session.hand.order.dealer]} deals {game.places} each", 0, 8)
        name = self.names[self._seat]
        canvas.text(name, WIDTH // 2, 18, MIDDLE, LARGE)
        beside = WIDTH // 2 + LARGE.width(name) // 2 + 6
        canvas.text("▲", beside, 18)
        canvas.text("▼", beside, 27)
        canvas.text(
            (_CAPTIONS if game.call else _NINE_CAPTIONS)[self._cursor], WIDTH // 2, 35, MIDDLE
        )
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
        return screen(self.app)

    def draw(self, canvas: "Canvas") -> None:
        seats = self._order.still_to_play()
        canvas.text((self.game.call or "GONE OUT") + "!", WIDTH // 2, 0, MIDDLE, LARGE)
        canvas.text("Last turn:", 0, 23)
        canvas.text(self.names[seats[0]], 47, 18, font=LARGE)
        if len(seats) > 1:
            after = "then " + words.names(self.session, seats[1:])
            layout.buttons(canvas, ["Next turn", "Skip to count"], int(self._skip))
        else:
            after = f"{self.names[self._order.caller or 0]} {words.called(self.game)}"
            layout.pill(canvas, "Then count the cards", WIDTH // 2, layout.ROWS[3], MIDDLE)
        canvas.text(layout.fit(after, WIDTH), WIDTH // 2, 35, MIDDLE)
        layout.footer(canvas, "Menu", "Count" if self._skip or len(seats) == 1 else "Next turn")


class PadTable(Scoreboard):
    """The score pad knows no turns, only whose deal it is."""

    def handle(self, button: int) -> "Screen | None":
        if button != OK:
            return None
        self.play(("count",))
        return screen(self.app)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_progress(canvas)
        canvas.text(words.aim(self.session.match.low_wins), 0, 8)
        canvas.text(self.names[self.session.hand.order.dealer], WIDTH // 2, 22, MIDDLE, LARGE)
        canvas.text("deals", WIDTH // 2, 41, MIDDLE)
        layout.footer(canvas, "Menu", "Enter scores")
