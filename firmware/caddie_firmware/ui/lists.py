"""A screen that is a list of things to open or change."""

from ..art.small import FONT as SMALL
from ..board import BACK, OK
from . import layout
from .arrows import across, downward
from .brush import END, START, WIDTH
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from .brush import Brush
    from .canvas import Canvas
    from .screen import Step

_RIGHT = WIDTH - 5  # clear of the scrollbar


class Row:
    def __init__(
        self,
        label: str,
        open: "Step | None" = None,
        value: str = "",
        change: "Callable[[int], None] | None" = None,
        verb: str = "Open",
    ) -> None:
        """OK calls `open`, and says `verb`. Left and right call `change` with -1 or 1."""
        self.label = label
        self.open = open
        self.value = value
        self.change = change
        self.verb = verb if open else "Change" if change else ""


def _value(brush: "Brush", value: str, label: str, y: int) -> None:
    brush.text(layout.fit(value, _RIGHT - SMALL.width(label) - 8), _RIGHT, y, END)


class ListScreen(Screen):
    back_label = "Go back"
    aside = ""  # beside the title

    def __init__(self, app: "App", title: str, back: "Step") -> None:
        super().__init__(app)
        self.title = title
        self.back = back
        self.cursor = 0
        self.rows: list[Row] = []
        self._top = 0

    def build(self) -> list[Row]:
        """The rows as they now stand. It is called again after every change."""
        raise NotImplementedError

    def here(self) -> "Screen":
        """The way back, for the screens that this one opens."""
        return self

    def enter(self) -> None:
        self.rows = self.build()
        self.cursor = min(self.cursor, len(self.rows) - 1)
        self._top = min(self._top, max(0, len(self.rows) - len(layout.ROWS)))

    def press(self, button: int) -> "Screen | None":
        row = self.rows[self.cursor]
        if button == BACK:
            return self.back()
        if button == OK and row.open:
            return row.open()
        if downward(button):
            self.cursor = (self.cursor + downward(button)) % len(self.rows)
        elif row.change:
            row.change(across(button) or 1)
            self.enter()
        return None

    def in_sight(self) -> range:
        self._top = layout.scrolled(self._top, self.cursor)
        return range(self._top, min(len(self.rows), self._top + len(layout.ROWS)))

    def draw(self, canvas: "Canvas") -> None:
        layout.title(canvas, self.title, self.aside)
        for index, y in zip(self.in_sight(), layout.ROWS):
            row, chosen = self.rows[index], index == self.cursor
            layout.pill(canvas, row.label, 2, y, START, chosen)
            if row.change and chosen:
                canvas.text(f"◀ {row.value} ▶", _RIGHT, y, END)
            elif row.value:
                canvas.add(_value, row.value, row.label, y)
        layout.scrollbar(canvas, self._top, len(self.rows))
        layout.footer(canvas, self.back_label, self.rows[self.cursor].verb)


class Choice(ListScreen):
    """Pick one of several, and `choose` is called with its index."""

    def __init__(
        self,
        app: "App",
        title: str,
        labels: list[str],
        choose: "Callable[[int], Screen | None]",
        back: "Step",
        cursor: int = 0,
    ) -> None:
        super().__init__(app, title, back)
        self._labels = labels
        self._choose = choose
        self.cursor = cursor

    def build(self) -> list[Row]:
        return [Row(label, self._chosen, verb="Choose") for label in self._labels]

    def _chosen(self) -> "Screen | None":
        return self._choose(self.cursor)
