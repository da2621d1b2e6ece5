"""What the LINE-O screens have in common."""

from caddie_engine.lineo import LINE_LENGTH

from ..drivers import sound
from ..ui.canvas import END
from . import tunes
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.lineo import LineOHand

    from ..app import App
    from ..ui.canvas import Canvas

ARROWS = "▲▼◀▶"  # by seat, which is also the order of the buttons
LINES_SHOWN = 4
_LINES_X = 79
_CARD_WIDTH, _CARD_HEIGHT = 9, 11


class LineOScreen(MatchScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.hand: LineOHand = self.session.hand  # type: ignore[assignment]

    def cheer(self, beeps: "sound.Tune" = (), spoken: "sound.Speech" = ()) -> None:
        """Announce a win, after whatever else is to be heard."""
        win = tunes.tune(self.game, tunes.WIN)
        self.app.sound.play(beeps + win, spoken + ("line-o",) + sound.BREATH + win)

    def close(self) -> None:
        self.session.play(("close",))
        self.cheer()

    def draw_lines(self, canvas: "Canvas", seats: list[int]) -> None:
        """Dealt lines, down the right of the screen. A covered card is solid."""
        hand = self.hand
        for seat, y in zip(seats, (2, 15, 28, 41)):
            width = canvas.text(self.names[seat], _LINES_X - 2, y + 2, END)
            if seat in hand.by_hand:
                canvas.text(ARROWS[seat], _LINES_X - 3 - width, y + 2, END)
            for place in range(LINE_LENGTH):
                x = _LINES_X + place * (_CARD_WIDTH + 1)
                covered = place < hand.covered[seat]
                canvas.box(x, y, _CARD_WIDTH, _CARD_HEIGHT, covered)
                if covered:
                    canvas.note("#", x, y + 2, _CARD_WIDTH, 8, False)
                else:
                    canvas.text(str(hand.lines[seat][place]), x + 2, y + 2)
