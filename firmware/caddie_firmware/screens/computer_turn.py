"""A computer's turn, a move at a time, as the table would see it."""

from caddie_engine import computer
from caddie_engine.games import NINE
from caddie_engine.scoring import COLUMNS
from caddie_engine.view import PLACE

from ..art.large import FONT as LARGE
from ..art.medium import FONT as MEDIUM
from ..board import DOWN
from ..drivers import sound
from ..ui import cards, layout
from ..ui.brush import END, MIDDLE, WIDTH
from .dealt_screen import DealtScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen

PACE_MS = 1100
_DID = {
    "look": "looked at two",
    "stock": "drew a card",
    "pile": "took this card",
    "swap": "swapped it in",
    "drop": "dropped it",
    "flip": "turned one up",
    "sweep": "swept three",
}


def screen(app: "App") -> "Screen":
    return ComputerTurn(app)


class ComputerTurn(DealtScreen):
    """It shows an onlooker's view. DOWN hurries through to whatever needs a person."""

    keeps_awake = True

    def __init__(self, app: "App", last: "Action" = ("",), hurried: bool = False) -> None:
        super().__init__(app)
        self._last = last
        self._hurried = hurried

    def enter(self) -> None:
        self.app.set_timer(0 if self._hurried else PACE_MS)

    def handle(self, button: int) -> "Screen | None":
        if button == DOWN:
            self._hurried = True
            self.enter()
        return None

    def timeout(self) -> "Screen | None":
        session, order = self.session, self.session.hand.order
        view = self.dealt.view(self.seat)
        move = computer.decide(session.levels[self.seat], view, session.deck, session.match)[0]
        # Its tick would cut off the announcement of a call.
        self.play(move, () if self._hurried or self.app.sound.playing else sound.DONE, final=True)
        if move[0] == "call":
            from .sports_turn import Called

            return Called(self.app)
        if order.turn is None:
            return self.onward()
        if session.levels[order.turn]:
            return ComputerTurn(self.app, move if order.turn == self.seat else ("",), self._hurried)
        if self.game is NINE:
            from .nine_grids import Played

            return Played(self.app, self.seat)
        return self.onward()

    def draw(self, canvas: "Canvas") -> None:
        view, (verb, *place) = self.view, self._last
        nine = self.game is NINE
        chosen = COLUMNS[place[0]] if verb == "sweep" else tuple(place)
        hand: list[int | None] = view.cards[self.seat] if nine else [None] * self.game.places
        cards.spread(canvas, hand, view.swept[self.seat], chosen)
        name, did = self.names[self.seat], _DID.get(verb, "to play")
        if nine:
            canvas.text(name, 57, 0, font=LARGE)
            canvas.text(did, 57, 18)
            self._draw_piles(canvas, (60, 86))
        else:
            # Beside the X there is room for a large name only if it is a short one.
            large = LARGE.width(name) <= WIDTH - 67
            canvas.text(name, WIDTH, 0 if large else 4, END, LARGE if large else MEDIUM)
            canvas.text(did, WIDTH, 18, END)
            self._draw_piles(canvas, (76, 106))
        layout.footer(canvas, "Menu", "Skip", "▼")

    def _draw_piles(self, canvas: "Canvas", xs: tuple[int, int]) -> None:
        y, size = 27, cards.LITTLE
        view, holding = self.view, self.view.step == PLACE
        if view.held is None:
            canvas.add(cards.back, xs[0], y, size, holding)
        else:
            canvas.add(cards.face, view.held, xs[0], y, size, True)
        canvas.text("New" if holding else "Stock", xs[0] + 9, 46, MIDDLE)
        self.draw_pile(canvas, xs[1], y, size, False)
        canvas.text("Pile", xs[1] + 9, 46, MIDDLE)
