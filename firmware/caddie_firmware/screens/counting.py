"""The hand that is being counted, as the entry and result screens see it."""

from ..drivers import sound
from ..play.session import REAL
from . import routes, tunes
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action

    from ..app import App
    from ..ui.screen import Screen


class Counting:
    """The current hand. A correction puts a finished one in its place."""

    leave_label = "Menu"

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = session_of(app)
        self.index = self.session.index
        self.hand = self.session.hand
        self.names = self.session.names

    def play(self, move: "Action") -> None:
        self.session.play(move)

    def keep(self, **part: object) -> None:
        """Save what has been accepted of one player's total. With no `part`, there is none."""
        self.session.keep_draft(dict(part, on="entry") if part else None)

    def confirm(self) -> "Screen":
        self.session.next_hand()
        over = self.session.match.over
        self.app.sound.play(tunes.tune(self.session.game, tunes.WIN) if over else sound.DONE)
        # With real cards the next screen names the leader, and a press is saved.
        if over or self.session.mode == REAL:
            return routes.match(self.app)
        from .standings import Standings

        return Standings(self.app, self.session)

    def leave(self) -> "Screen | None":
        return routes.menu(self.app)
