"""The scorecard: names and totals stay put, and the hands page between them."""

from ..art.small import FONT as SMALL
from ..board import BACK, OK
from ..ui import layout
from ..ui.arrows import across, clamp, downward
from ..ui.canvas import END, WIDTH
from ..ui.screen import Screen
from . import words
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Step

_NAME_X = 8
_GAP = 5
_PAGE = len(layout.ROWS)


class Scorecard(Screen):
    def __init__(self, app: "App", back: "Step", last: int | None = None) -> None:
        """It opens on the page that ends with hand `last`, by default the latest."""
        super().__init__(app)
        self._session = session = session_of(app)
        self._back = back
        self._top = 0
        self._totals = [words.points(session.game, total) for total in session.match.totals]
        names = _NAME_X + max([SMALL.width(name) for name in session.names])
        self._left = max(names, SMALL.width(session.game.hand_name))
        self._right = WIDTH - 7 - max([SMALL.width(text) for text in self._totals + ["Total"]])
        self._columns = self._fill(session.match.played - 1 if last is None else last, -1)

    def press(self, button: int) -> "Screen | None":
        if button == BACK:
            return self._back()
        if button == OK:
            from .standings import Standings

            return Standings(self.app, lambda: self, self._back)
        players = len(self._totals)
        self._top = clamp(self._top + _PAGE * downward(button), 0, max(0, players - _PAGE))
        step = across(button)
        if step and self._columns:
            edge = self._columns[0 if step < 0 else -1][0]
            self._columns = self._fill(edge + step, step) or self._columns
        return None

    def _fill(self, index: int, step: int) -> list[tuple[int, int, list[str]]]:
        """As many hands as fit, going one way from `index`: (index, width, scores) of each."""
        session, room = self._session, self._right - self._left - 3
        columns: list[tuple[int, int, list[str]]] = []
        while 0 <= index < session.match.played:
            scores = [words.points(session.game, score) for score in session.scores(index)]
            width = _GAP + max([SMALL.width(text) for text in scores + [str(index + 1)]])
            if columns and width > room:
                break
            columns.append((index, width, scores))
            room -= width
            index += step
        return sorted(columns)

    def draw(self, canvas: "Canvas") -> None:
        session, columns = self._session, self._columns
        match = session.match
        seats = list(zip(range(self._top, match.players), layout.ROWS))
        leaders = match.leaders() if match.played else []
        canvas.text(session.game.hand_name, 0, 5)
        canvas.text("Won" if match.match_play else "Total", WIDTH - 4, 5, END)
        canvas.fill(0, 14, WIDTH, 1)
        canvas.fill(self._right, 4, 1, 50)
        for seat, y in seats:
            canvas.text("★" if seat in leaders else "", 0, y)
            canvas.text(session.names[seat], _NAME_X, y)
            canvas.text(self._totals[seat], WIDTH - 4, y, END)
        x = self._right - 3 - sum([width for _, width, _ in columns])
        for index, width, scores in columns:
            x += width
            canvas.text(str(index + 1), x, 5, END)
            for seat, y in seats:
                canvas.text(scores[seat], x, y, END)
        if columns and columns[0][0] > 0:
            canvas.text("◀", 57, 56)
        if columns and columns[-1][0] < match.played - 1:
            canvas.text("▶", 64, 56)
        layout.scrollbar(canvas, self._top, match.players)
        layout.footer(canvas, "Close", "Places")
