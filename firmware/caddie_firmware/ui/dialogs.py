"""Something to read, and something to agree to."""

from ..board import BACK, OK
from . import layout
from .arrows import across, clamp, downward
from .brush import MIDDLE, WIDTH
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from .canvas import Canvas
    from .screen import Step


class Message(Screen):
    """Text in pages of four lines. A blank line starts a new page."""

    def __init__(self, app: "App", title: str, text: str, done: "Step") -> None:
        super().__init__(app)
        self._title = title
        self._done = done
        self._page = 0
        self._pages: list[list[str]] = []
        for part in text.split("\n\n"):
            lines = layout.wrap(part, WIDTH)
            self._pages += [lines[start : start + 4] for start in range(0, len(lines), 4)]

    def press(self, button: int) -> "Screen | None":
        last = len(self._pages) - 1
        if button == BACK or (button == OK and self._page == last):
            return self._done()
        self._page = clamp(self._page + (across(button) + downward(button) or 1), 0, last)
        return None

    def draw(self, canvas: "Canvas") -> None:
        count = len(self._pages)
        layout.title(canvas, self._title, f"{self._page + 1}/{count}" if count > 1 else "")
        for line, y in zip(self._pages[self._page], layout.ROWS):
            canvas.text(line, 0, y)
        layout.footer(canvas, "Close", "More" if self._page < count - 1 else "Done")


class Question(Screen):
    """No is selected first, so that a double press cannot agree to anything."""

    back_label = "Go back"

    def __init__(
        self,
        app: "App",
        title: str,
        text: str,
        yes: "Step",
        no: "Step",
        back: "Step | None" = None,
    ) -> None:
        super().__init__(app)
        self._title = title
        self._lines = layout.wrap(text, WIDTH)
        self._answers = (no, yes)
        self._back = back or no
        self._yes = False

    def press(self, button: int) -> "Screen | None":
        if button == BACK:
            return self._back()
        if button == OK:
            return self._answers[self._yes]()
        self._yes = not self._yes
        return None

    def woken(self) -> "Screen | None":
        self._yes = False
        return None

    def draw(self, canvas: "Canvas") -> None:
        layout.title(canvas, self._title)
        for index, line in enumerate(self._lines):
            canvas.text(line, 0, layout.ROWS[index] - 1)
        layout.pill(canvas, "No", 44, layout.ROWS[3], MIDDLE, not self._yes)
        canvas.text("◀ ▶", 63, layout.ROWS[3], MIDDLE)
        layout.pill(canvas, "Yes", 84, layout.ROWS[3], MIDDLE, self._yes)
        layout.footer(canvas, self.back_label, "Yes" if self._yes else "No")
