"""Putting an unfinished match aside, and taking one up again."""

from ..play.shelf import MOST_ASIDE
from ..ui.dialogs import Question
from ..ui.lists import Choice, ListScreen, Row
from . import routes, words
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..play.session import Session
    from ..ui.screen import Screen, Step


def _describe(session: "Session | None") -> str:
    return f"{session.game.title} match, at {words.hand(session)}," if session else "damaged match"


def make_room(app: "App", go: "Callable[[list[int]], Screen]", back: "Step") -> "Screen":
    """Ask what becomes of the unfinished match. `go` is given the matches to keep aside."""
    current, aside = session_of(app), app.shelf.aside

    def chosen(throw_away: int) -> "Screen":
        if throw_away:
            text = f"Your {_describe(current)} will be lost."
            return Question(app, "Throw away?", text, lambda: go(aside), choice.here)
        kept = (aside + [current.files.id])[-MOST_ASIDE:]
        if len(aside) < MOST_ASIDE:
            return go(kept)
        text = (
            f"To make room, the oldest {_describe(app.shelf.open(aside[0]))} will be lost. Go on?"
        )
        return Question(app, "Shelf full", text, lambda: go(kept), choice.here)

    labels = [f"Keep {current.game.title} for later", "Throw it away"]
    choice = Choice(app, "Not finished", labels, chosen, back)
    return choice


class Matches(ListScreen):
    """The current match, and those put aside."""

    def build(self) -> list[Row]:
        app, rows = self.app, []
        self._ids = [app.session.files.id] if app.session else []
        self._ids += list(reversed(app.shelf.aside))
        for match_id in self._ids:
            is_current = app.session and match_id == app.session.files.id
            session = app.session if is_current else app.shelf.open(match_id)
            if session:
                where = "over" if session.match.over else words.hand(session)
                rows.append(Row(session.game.title, self._take_up, where, verb="Resume"))
            else:
                rows.append(Row("Damaged", self._take_up))
        return rows

    def _take_up(self) -> "Screen":
        app, chosen, current = self.app, self._ids[self.cursor], self.app.session
        if current and chosen == current.files.id:
            return routes.match(app)
        unfinished = [current.files.id] if current and not current.match.over else []
        app.shelf.switch(chosen, app.shelf.aside + unfinished)
        return app.resume()
