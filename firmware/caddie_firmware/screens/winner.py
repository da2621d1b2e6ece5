"""The end of a match."""

from caddie_engine.errors import RuleError
from caddie_engine.games import LINE_O

from ..art.large import FONT as LARGE
from ..board import OK
from ..play.ending import break_tie
from ..ui import layout
from ..ui.arrows import across, downward
from ..ui.brush import MIDDLE
from ..ui.picture import picture
from . import routes, words
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen, Step

_CENTRE = 82
_ROOM = 92


def draw_winners(canvas: "Canvas", names: list[str], detail: str) -> None:
    """The cup, and beside it who has won. It takes up rows 0 to 43."""
    canvas.add(picture, "cup", 0, 4)
    if len(names) <= 2:
        for name, y in zip(names, (0, 18)):
            canvas.text(name, _CENTRE, y + (4 if len(names) == 1 else 0), MIDDLE, LARGE)
        lines = [(24, "wins!"), (33, detail)] if len(names) == 1 else [(36, "share the win")]
    else:
        listed = layout.wrap(", ".join(names), _ROOM)
        if len(listed) > 3:
            listed = listed[:2] + [layout.fit(" ".join(listed[2:]), _ROOM)]
        lines = list(zip((0, 8, 18), listed)) + [(30, f"{len(names)} share the win")]
    for y, text in lines:
        canvas.text(text, _CENTRE, y, MIDDLE)


class Winner(MatchScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._winners = self.session.match.leaders()
        self._choices: list[tuple[str, Step]] = [
            ("Scores", self._scores),
            ("Rematch", self._rematch),
            ("Play on", self._play_on) if len(self._winners) > 1 else ("Home", self._home),
        ]
        self._cursor = 0

    def handle(self, button: int) -> "Screen | None":
        if button == OK:
            return self._choices[self._cursor][1]()
        self._cursor = (self._cursor + across(button) + downward(button)) % len(self._choices)
        return None

    def draw(self, canvas: "Canvas") -> None:
        match = self.session.match
        total = words.points(self.game, match.totals[self._winners[0]])
        counts_wins = match.match_play or self.game is LINE_O
        detail = f"{self.game.hand_name}s won: {total}" if counts_wins else f"Total: {total}"
        draw_winners(canvas, [self.session.roster[each] for each in self._winners], detail)
        layout.buttons(canvas, [label for label, _ in self._choices], self._cursor)
        layout.footer(canvas, "Menu", self._choices[self._cursor][0])

    def _scores(self) -> "Screen":
        from .scorecard import Scorecard

        return Scorecard(self.app, self.session, lambda: self)

    def _rematch(self) -> "Screen":
        return routes.set_up(self.app, self.game, lambda: self).as_for(self.session)

    def _play_on(self) -> "Screen":
        try:
            break_tie(self.session)
        except RuleError as error:
            return routes.refusal(self.app, error, lambda: self)
        return self.onward()

    def _home(self) -> "Screen":
        return routes.home(self.app)
