"""Changing who is at the table, and where, in mid-match."""

from caddie_engine.errors import RuleError

from ..play import seating
from ..ui.dialogs import Question
from ..ui.lists import Choice, ListScreen, Row
from . import routes, words
from .joining import Joining
from .match_screen import session_of
from .starts import start_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.screen import Screen, Step


class Seating(ListScreen):
    def __init__(self, app: "App", back: "Step") -> None:
        super().__init__(app, "Players", back)
        self._session = session_of(app)

    def build(self) -> list[Row]:
        joining = Joining(self.app, self.here)
        rows = [
            Row("Somebody joins", lambda: self._if_possible(1, joining.ask_name)),
            Row("Somebody leaves", lambda: self._if_possible(-1, self._pick_leaver)),
        ]
        if len(self._session.names) > 2:
            rows.append(Row("Change seats", lambda: self._if_possible(0, self._pick_mover)))
        return rows + start_rows(self)

    def _if_possible(self, change: int, go: "Callable[[], Screen]") -> "Screen":
        session = self._session
        try:
            seating.check_table(
                session.game, session.mode, session.deck, len(session.names) + change
            )
        except RuleError as error:
            return routes.refusal(self.app, error, self.here)
        if session.untouched() or session.counted:
            return go()
        text = f"{words.hand(session)} has begun, and would start afresh. Go on?"
        return Question(self.app, "Mid-hand", text, go, self.here)

    def _pick_leaver(self) -> "Screen":
        names = self._session.names

        def ask(seat: int) -> "Screen":
            text = f"{names[seat]} keeps their total, but can win only by coming back."
            return Question(self.app, "Leave?", text, lambda: leave(seat), self.here)

        def leave(seat: int) -> "Screen":
            seating.leave(self._session, seat)
            return routes.match(self.app)

        return Choice(self.app, "Who leaves?", names, ask, self.here)

    def _pick_mover(self) -> "Screen":
        names = self._session.names

        def ask(seat: int) -> "Screen":
            def move(at: int) -> "Screen":
                seating.move(self._session, seat, others[at])
                return routes.match(self.app)

            others = [(seat + step) % len(names) for step in range(1, len(names) - 1)]
            labels = ["After " + names[other] for other in others]
            return Choice(self.app, names[seat] + " sits", labels, move, movers.here)

        movers = Choice(self.app, "Who moves?", names, ask, self.here)
        return movers
