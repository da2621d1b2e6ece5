"""Choosing what to correct: a starting total, or a hand that was played with real cards."""

from ...games.family import family_of
from ...play import seating
from ...play.session import REAL
from ...ui import words
from ...ui.lists import ListScreen, Row
from ...ui.screen import Route
from .starts import start_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Context, Next


class Corrections(ListScreen):
    title = "Correct"

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self._session = session = context.current()
        self._hands = session.index if session.mode == REAL else 0
        self.cursor = len(seating.latecomers(session)) + self._hands - 1

    def build(self) -> list[Row]:
        labels = [words.hand(self._session, index) for index in range(self._hands)]
        return start_rows(self.context) + [
            Row(label, self._open, verb="Choose") for label in labels
        ]

    def _open(self) -> "Next":
        index = self.cursor - len(self.rows) + self._hands
        route = Route(family_of(self._session.game).correction, index, self.here)
        return route if self._session.row(index) else None
