"""A player joins in mid-match, or comes back: who, where, and on what total."""

from caddie_engine.errors import RuleError

from ..play import seating
from ..play.session import REAL
from ..ui.lists import Choice
from . import routes
from .match_screen import session_of
from .names import NamePicker, computer_name, default_name
from .players import pick_level
from .starts import ask_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..storage.match_files import Saved
    from ..ui.screen import Screen, Step


def resume(app: "App", draft: "Saved") -> "Screen":
    joining = Joining(app, lambda: routes.match(app))
    if "seat" in draft:
        return joining.ask_total(draft["name"], draft["level"], draft["seat"])
    return joining.ask_seat(draft["name"], draft["level"])


class Joining:
    def __init__(self, app: "App", back: "Step") -> None:
        self._app = app
        self._session = session_of(app)
        self._back = back

    def ask_name(self) -> "Screen":
        app, session = self._app, self._session

        def computer() -> "Screen":
            name = computer_name(session.roster + app.settings["names"])
            return pick_level(app, session.game, lambda to: self.ask_seat(name, to), self._back)

        spare = [default_name(len(session.names), session.roster)]
        offer = None if session.mode == REAL else computer
        picker = NamePicker(app, "Who joins?", spare, self.ask_seat, offer, self._back)
        picker.seated, picker.away = session.names, seating.away(session)
        return picker

    def ask_seat(self, name: str, level: str = "") -> "Screen":
        session = self._session
        try:
            seating.check_room_for(session, name)
        except RuleError as error:
            return routes.refusal(self._app, error, self._back)

        def chosen(after: int) -> "Screen":
            if name in seating.away(session):
                return self._join(after + 1, name, level, None)
            return self.ask_total(name, level, after + 1)

        session.keep_draft({"on": "join", "name": name, "level": level})
        labels = ["After " + other for other in session.names]
        return Choice(self._app, name + " sits", labels, chosen, self._cancel, len(labels) - 1)

    def ask_total(self, name: str, level: str, seat: int) -> "Screen":
        self._session.keep_draft({"on": "join", "name": name, "level": level, "seat": seat})
        return ask_start(
            self._app,
            name,
            seating.worst_total(self._session),
            lambda total: self._join(seat, name, level, total),
            lambda: self.ask_seat(name, level),
        )

    def _join(self, seat: int, name: str, level: str, total: int | None) -> "Screen":
        seating.join(self._session, seat, name, level, total)
        return routes.match(self._app)

    def _cancel(self) -> "Screen | None":
        self._session.keep_draft(None)
        return self._back()
