"""The hand that is being counted, as the entry and result screens see it."""

from ...drivers import sound
from ...games import tunes
from ...play.session import REAL
from ...ui.screen import MATCH, MENU, Route
from ..match.base import dealing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Action, Context, Next


class Counting:
    """The current hand. A correction puts a finished one in its place."""

    leave_label = "Menu"

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.session = context.current()
        self.index = self.session.index
        self.hand = self.session.hand
        self.names = self.session.names

    def play(self, move: "Action") -> None:
        self.session.play(move)

    def keep(self, **part: object) -> None:
        """Save what has been accepted of one player's total. With no `part`, there is none."""
        self.session.keep_draft(dict(part, on="entry") if part else None)

    def confirm(self) -> "Next":
        return dealing(self.session, self._next_hand)

    def leave(self) -> "Next":
        return MENU

    def _next_hand(self) -> "Next":
        self.session.next_hand()
        over = self.session.match.over
        self.context.sound.play(tunes.tune(self.session.game, tunes.WIN) if over else sound.DONE)
        # With real cards the next screen names the leader, and a press is saved.
        if over or self.session.mode == REAL:
            return MATCH
        return Route("screens.scores.standings.Standings", self.session)
