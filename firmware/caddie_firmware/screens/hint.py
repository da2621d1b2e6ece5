"""What Hard would do in this player's place, and why."""

from caddie_engine import cards as deck
from caddie_engine import computer

from ..board import BACK, OK, RIGHT
from ..ui import layout
from ..ui.brush import WIDTH
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action
    from caddie_engine.view import View

    from ..ui.canvas import Canvas
    from .dealt_screen import TurnScreen

_SIDES = ("left", "middle", "right")
_CORNERS = ("top left", "top right", "bottom left", "bottom right")
_ADVICE = {
    "stock": "Draw from the stock.",
    "pile": "Take the pile's {}.",
    "swap": "Swap it in: {}.",
    "drop": "Drop it.",
    "flip": "Turn up: {}.",
    "sweep": "Sweep the {} column.",
    "end": "End your turn.",
    "call": "Call {}!",
}


def _place(places: int, at: int) -> str:
    if places < 9:
        return _CORNERS[at - (places == 5 and at > 2)]
    return "centre" if at == 4 else ("top", "middle", "bottom")[at // 3] + " " + _SIDES[at % 3]


def lines(view: "View", move: "Action", why: str) -> list[str]:
    """The advice, and under it the reason."""
    verb, detail = move[0], view.game.call
    if verb == "pile":
        card = view.pile[-1]
        detail = ("Bonus " if deck.is_bonus(card) else "") + str(deck.number(card))
    elif len(move) > 1:
        detail = _SIDES[move[1]] if verb == "sweep" else _place(view.game.places, move[1])
    return layout.wrap(_ADVICE[verb].format(detail) + "\n" + why, WIDTH)


class Hint(Screen):
    def __init__(self, turn: "TurnScreen") -> None:
        super().__init__(turn.app)
        self._turn = turn
        view, session = turn.view, turn.session
        self._move, why = computer.decide(computer.HARD, view, session.deck, session.match)
        self._lines = lines(view, self._move, why)

    def press(self, button: int) -> "Screen | None":
        if button == RIGHT:  # not OK, since another OK would then make the move
            self._turn.point_at(self._move)
        return self._turn if button in (RIGHT, OK, BACK) else None

    def woken(self) -> "Screen | None":
        return self._turn.woken()

    def draw(self, canvas: "Canvas") -> None:
        layout.title(canvas, "Hint", "for " + self._turn.names[self._turn.seat])
        for index, (line, y) in enumerate(zip(self._lines, layout.ROWS)):
            canvas.text(line, 0, y + (0 if index == 0 or len(self._lines) > 3 else 4))
        layout.footer(canvas, "Close", "Show me", "▶")
