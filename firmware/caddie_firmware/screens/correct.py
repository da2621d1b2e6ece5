"""Correcting a finished real-card hand."""

from caddie_engine.games import LINE_O

from ..drivers import sound
from ..play.amending import correct, names_in
from ..ui.lists import Choice, ListScreen, Row
from . import routes, words
from .counting import Counting
from .match_screen import session_of
from .scorecard import Scorecard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action, Hand

    from ..app import App
    from ..ui.screen import Screen, Step


def pick_hand(app: "App", back: "Step") -> "Screen":
    session = session_of(app)
    played = session.match.played

    def chosen(index: int) -> "Screen | None":
        hand = session.past_hand(index)
        if hand is None:
            return None
        if session.game is LINE_O:
            return Winners(app, index, hands.here)
        from .real_entry import Entry

        return Entry(app, Correction(app, index, hand, hands.here))

    labels = [words.hand(session, index) for index in range(played)]
    hands = Choice(app, "Correct", labels, chosen, back, played - 1)
    return hands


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

    def confirm(self) -> "Screen":
        correct(self.session, self.index, self.hand)
        return _corrected(self.app, self.index)

    def leave(self) -> "Screen | None":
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
