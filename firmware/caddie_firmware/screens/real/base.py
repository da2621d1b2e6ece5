"""What the table screens of real-card games have in common."""

from ...ui import words
from ...ui.brush import END, WIDTH
from ..match.base import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Canvas, Context


class Scoreboard(MatchScreen):
    """It has the hand at the top left, and the leader at the top right."""

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        session, match = self.session, self.session.match
        self._progress = words.progress(session)
        self._leader = self._lead = ""
        if match.played:
            leaders = match.leaders()
            self._leader = "★" + (session.roster[leaders[0]] if len(leaders) == 1 else "Tied")
            self._lead = self.game.points(match.totals[leaders[0]])

    def draw_progress(self, canvas: "Canvas") -> None:
        canvas.text(self._progress, 0, 0)
        canvas.text(self._leader, WIDTH, 0, END)
        canvas.text(self._lead, WIDTH, 8, END)
