"""A player joins or leaves in mid-match."""

from caddie_engine.errors import RuleError

from ..play import seating
from ..play.session import REAL
from ..ui.dial import AskNumber, Dial
from ..ui.dialogs import Question
from ..ui.lists import Choice, ListScreen, Row
from . import routes, words
from .match_screen import session_of
from .names import NamePicker, computer_name, default_name
from .players import pick_level

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.screen import Screen, Step

_FURTHEST = 9999


class Seating(ListScreen):
    def __init__(self, app: "App", back: "Step") -> None:
        super().__init__(app, "Players", back)
        self._session = session_of(app)

    def build(self) -> list[Row]:
        session = self._session
        rows = [
            Row("Somebody joins", lambda: self._if_possible(1, self._pick_newcomer)),
            Row("Somebody leaves", lambda: self._if_possible(-1, self._pick_leaver)),
        ]
        founders = session.table.get("founders") or len(session.roster)
        self._latecomers = [player for player in session.match.seats if player >= founders]
        for player in self._latecomers:
            start = words.points(session.game, session.starts[player])
            rows.append(
                Row(session.roster[player] + " began on", self._restart, start, verb="Change")
            )
        return rows

    def _if_possible(self, change: int, go: "Callable[[], Screen]") -> "Screen":
        session = self._session
        try:
            seating.check_table(
                session.game, session.mode, session.deck, len(session.names) + change
            )
        except RuleError as error:
            return routes.refusal(self.app, error, self.here)
        if session.untouched():
            return go()
        text = f"{words.hand(session)} has begun, and would start afresh. Go on?"
        return Question(self.app, "Mid-hand", text, go, self.here)

    def _pick_leaver(self) -> "Screen":
        names = self._session.names

        def ask(seat: int) -> "Screen":
            text = f"{names[seat]}'s scores stay on the card, but cannot win."
            return Question(self.app, "Leave?", text, lambda: leave(seat), self.here)

        def leave(seat: int) -> "Screen":
            seating.leave(self._session, seat)
            return routes.match(self.app)

        return Choice(self.app, "Who leaves?", names, ask, self.here)

    def _pick_newcomer(self) -> "Screen":
        session = self._session

        def computer() -> "Screen":
            name = computer_name(session.roster + self.app.settings["names"])
            return pick_level(
                self.app, session.game, lambda to: self._pick_seat(name, to), self.here
            )

        spare = [default_name(len(session.names), session.roster)]
        offer = None if session.mode == REAL else computer
        picker = NamePicker(self.app, "Who joins?", spare, self._pick_seat, offer, self.here)
        picker.seated = session.names
        return picker

    def _pick_seat(self, name: str, level: str = "") -> "Screen":
        session = self._session
        if name in session.names:
            return routes.refusal(self.app, RuleError(f"{name} is already playing"), self.here)

        def ask_total(after: int) -> "Screen":
            def join(total: int) -> "Screen":
                seating.join(session, after + 1, name, level, total)
                return routes.match(self.app)

            return self._ask_total(name, seating.worst_total(session), join)

        labels = ["After " + other for other in session.names]
        return Choice(self.app, "Sits where?", labels, ask_total, self.here, len(labels) - 1)

    def _restart(self) -> "Screen":
        session, player = self._session, self._latecomers[self.cursor - 2]

        def change(total: int) -> "Screen":
            seating.change_start(session, player, total)
            return routes.match(self.app)

        return self._ask_total(session.roster[player], session.starts[player], change)

    def _ask_total(self, name: str, total: int, done: "Callable[[int], Screen]") -> "Screen":
        game, target = self._session.game, self._session.match.target
        leap = 4 if game.unit > 1 else 5  # in Baseball, a whole run
        highest = target - 1 if target else _FURTHEST
        dial = Dial(total, -999, highest, leap, lambda units: words.points(game, units))
        return AskNumber(self.app, name, "starts with this total.", dial, done, self.here)
