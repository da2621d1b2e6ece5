"""Browsing the record book."""

from caddie_engine.games import EVERYTHING

from ..board import BACK, OK
from ..play.book import KEPT_LONG
from ..ui import layout
from ..ui.arrows import across, downward
from ..ui.brush import END, WIDTH
from ..ui.dialogs import Message, Question
from ..ui.lists import Choice, ListScreen, Row
from ..ui.screen import Screen
from . import words
from .scorecard import Scorecard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game

    from ..app import App
    from ..play.book import Book
    from ..play.figures import Figures
    from ..ui.canvas import Canvas
    from ..ui.screen import Step


class RecordBook(ListScreen):
    def build(self) -> list[Row]:
        self._book = self.app.shelf.book()
        return [
            Row("Past matches", self._matches, str(len(self._book))),
            Row("All-time figures", self._games),
            Row("Clear the book", self._ask_to_clear),
        ]

    def _empty(self, back: "Step") -> Screen:
        return Message(self.app, "Nothing yet", "Finish a match, and it will be here.", back)

    def _matches(self) -> Screen:
        return Past(self.app, self._book, self.here) if len(self._book) else self._empty(self.here)

    def _games(self) -> Screen:
        def chosen(index: int) -> Screen:
            figures = self._book.figures(EVERYTHING[index])
            if not figures:
                return self._empty(games.here)
            return AllTime(self.app, EVERYTHING[index], figures, games.here)

        games = Choice(self.app, "All-time", [game.title for game in EVERYTHING], chosen, self.here)
        return games

    def _ask_to_clear(self) -> Screen:
        def clear() -> Screen:
            if self.app.shelf.clear_book():
                return self
            return Message(
                self.app, "Not cleared", "I cannot save, so nothing has changed.", self.here
            )

        text = "Every past match and all-time figure will be lost."
        return Question(self.app, "Clear it?", text, clear, self.here)


class Past(ListScreen):
    """The latest comes first. A match is read only when it scrolls into sight."""

    def __init__(self, app: "App", book: "Book", back: "Step") -> None:
        super().__init__(app, "Matches", back)
        self._book = book
        self._unread = Row("")

    def build(self) -> list[Row]:
        return [self._unread] * len(self._book)

    def draw(self, canvas: "Canvas") -> None:
        self.aside = f"{self.cursor + 1} of {len(self.rows)}"
        for back in self.in_sight():
            if self.rows[back] is self._unread:
                self.rows[back] = self._row(back)
        super().draw(canvas)

    def _row(self, back: int) -> Row:
        sheet = self._book.sheet(back)
        if sheet is None:
            return Row("Lost")
        winners = sheet.match.leaders()
        won = sheet.roster[winners[0]] if len(winners) == 1 else "Tied"
        return Row(sheet.game.title, self._open, "★" + won, verb="Scores")

    def _open(self) -> Screen | None:
        sheet = self._book.sheet(self.cursor)
        if sheet is None:
            return None
        card = Scorecard(self.app, sheet, self.here)
        if sheet.rows():
            return card
        why = (
            f"I keep those of the last {KEPT_LONG} long matches."
            if sheet.is_long
            else "It is lost."
        )
        text = f"This match's scorecard is gone. {why} Its totals stand."
        return Message(self.app, "Totals only", text, lambda: card)


class AllTime(Screen):
    """Most wins first. In the sports, left and right turn to the calls."""

    def __init__(self, app: "App", game: "Game", figures: "Figures", back: "Step") -> None:
        super().__init__(app)
        self._game = game
        self._figures = figures
        self._names = [name for _, name in sorted([(-figures[n][1], n) for n in figures])]
        self._back = back
        self._top = 0
        self._calls = False

    def press(self, button: int) -> Screen | None:
        if button == BACK or (button == OK and not self._game.call):
            return self._back()
        if self._game.call and (button == OK or across(button)):
            self._calls = not self._calls
        self._top = layout.paged(self._top, downward(button), len(self._names))
        return None

    def draw(self, canvas: "Canvas") -> None:
        canvas.text(self._game.title, 0, 0)
        headings = ("", "Made", "Missed") if self._calls else ("Played", "Won", "Best")
        columns = (0, 88, WIDTH - 4) if self._calls else (64, 88, WIDTH - 4)
        for heading, x in zip(headings, columns):
            canvas.text(heading, x, 8, END)
        canvas.fill(0, 16, WIDTH, 1)
        for name, y in zip(self._names[self._top :], layout.ROWS):
            played, won, best, made, missed = self._figures[name]
            record = words.points(self._game, best[0]) if best else "-"
            canvas.text(name, 0, y)
            for cell, x in zip(
                ("", made, missed) if self._calls else (played, won, record), columns
            ):
                canvas.text(str(cell), x, y, END)
        layout.scrollbar(canvas, self._top, len(self._names))
        ok = "Close" if not self._game.call else "Wins" if self._calls else "Calls"
        layout.footer(canvas, "Close", ok)
