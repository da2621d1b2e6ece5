"""Correcting a finished real-card hand."""

from caddie_engine.games import LINE_O

from ..drivers import sound
from ..play.corrections import correct, names_in
from ..play.session import REAL
from ..ui.lists import ListScreen, Row
from . import routes, words
from .counting import Counting
from .match_screen import session_of
from .scorecard import Scorecard
from .starts import start_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action, Hand

    from ..app import App
    from ..storage.match_files import Saved
    from ..ui.screen import Screen, Step


def resume(app: "App", draft: "Saved") -> "Screen":
    """Totals that were being entered, for this hand or as a correction of an earlier one."""
    from .real_entry import Entry
    from .result import Result

    counting = Counting(app)
    if "fix" in draft:
        index, packed = draft["fix"]
        hand = session_of(app).past_hand(index, packed)
        if hand is None:
            counting.keep()
            return routes.match(app)
        counting = Correction(app, index, hand, lambda: routes.match(app))
    return Entry(app, counting).resume(draft) if "seat" in draft else Result(app, counting)


class Corrections(ListScreen):
    """Any starting totals, and then the hands that were played with real cards."""

    def __init__(self, app: "App", back: "Step") -> None:
        super().__init__(app, "Correct", back)
        self._session = session = session_of(app)
        self._hands = session.index if session.mode == REAL else 0
        self.cursor = len(self.build()) - 1

    def build(self) -> list[Row]:
        labels = [words.hand(self._session, index) for index in range(self._hands)]
        return start_rows(self) + [Row(label, self._open, verb="Choose") for label in labels]

    def _open(self) -> "Screen | None":
        app, index = self.app, self.cursor - len(self.rows) + self._hands
        hand = self._session.past_hand(index)
        if hand is None:
            return None
        if self._session.game is LINE_O:
            return Winners(app, index, self.here)
        from .real_entry import Entry

        return Entry(app, Correction(app, index, hand, self.here))


def _corrected(app: "App", index: int) -> "Screen":
    app.sound.play(sound.DONE)
    return Scorecard(app, session_of(app), lambda: routes.match(app), index)


class Correction(Counting):
    """A copy of a finished hand. The scorecard changes only when it is confirmed."""

    leave_label = "Cancel"

    def __init__(self, app: "App", index: int, hand: "Hand", cancel: "Step") -> None:
        super().__init__(app)
        self.index = index
        self.hand = hand
        self.names = names_in(self.session, index)
        self._cancel = cancel

    def play(self, move: "Action") -> None:
        self.hand.apply(move)
        self.keep()

    def keep(self, **part: object) -> None:
        super().keep(fix=[self.index, self.session.packed(self.hand)], **part)

    def confirm(self) -> "Screen":
        correct(self.session, self.index, self.hand)
        return _corrected(self.app, self.index)

    def leave(self) -> "Screen | None":
        super().keep()
        return self._cancel()


class Winners(ListScreen):
    """Who won a game of LINE-O."""

    back_label = "Cancel"

    def __init__(self, app: "App", index: int, back: "Step") -> None:
        self._session = session_of(app)
        super().__init__(app, words.hand(self._session, index), back)
        self._index = index
        row = self._session.files.row(index)
        self._scores: list[int] = list(row["scores"]) if row else []

    def build(self) -> list[Row]:
        return [
            Row(name, self._save, "won" if won else "lost", self._toggle, "Save")
            for name, won in zip(names_in(self._session, self._index), self._scores)
        ]

    def _toggle(self, step: int) -> None:
        self._scores[self.cursor] ^= 1

    def _save(self) -> "Screen":
        correct(self._session, self._index, self._scores)
        return _corrected(self.app, self._index)
