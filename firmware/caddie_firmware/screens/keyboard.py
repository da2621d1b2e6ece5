"""Typing a name with four arrows."""

from ..art.medium import FONT as MEDIUM
from ..board import BACK, OK
from ..drivers import sound
from ..ui import layout
from ..ui.arrows import across, downward
from ..ui.brush import END, MIDDLE, WIDTH
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.screen import Step

NAME_LENGTH = 6
_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-0123456789"
_DONE = len(_KEYS)  # it fills the rest of the last row
_COLUMNS = 10


class Keyboard(Screen):
    repeats = True

    def __init__(self, app: "App", done: "Callable[[str], Screen]", cancel: "Step") -> None:
        super().__init__(app)
        self._done = done
        self._cancel = cancel
        self._name: str = app.settings["typing"]
        self._key = _DONE if len(self._name) >= NAME_LENGTH else 0

    def press(self, button: int) -> "Screen | None":
        if button == BACK:
            if not self._name:
                return self._cancel()
            self._spell(self._name[:-1])
        elif button != OK:
            row, column = divmod(self._key, _COLUMNS)
            row = (row + downward(button)) % len(layout.ROWS)
            in_row = min(_COLUMNS, _DONE + 1 - row * _COLUMNS)
            self._key = row * _COLUMNS + (min(column, in_row - 1) + across(button)) % in_row
        elif self._key == _DONE and self._name:
            return self._done(self._name)
        elif self._key != _DONE and len(self._name) < NAME_LENGTH:
            self._spell(self._name + _KEYS[self._key])
            if len(self._name) == NAME_LENGTH:
                self._key = _DONE
        else:
            self.app.sound.play(sound.NO)
        return None

    def _spell(self, name: str) -> None:
        self._name = name
        self.app.settings.change(typing=name)

    def draw(self, canvas: "Canvas") -> None:
        for place in range(NAME_LENGTH):
            canvas.text(self._name[place : place + 1], 6 + 13 * place, 1, MIDDLE, MEDIUM)
            canvas.fill(1 + 13 * place, 13, 11, 2 if place == len(self._name) else 1)
        canvas.text("Name", WIDTH, 4, END)
        for key, letter in enumerate(_KEYS):
            x, y = 6 + 13 * (key % _COLUMNS), layout.ROWS[key // _COLUMNS]
            layout.pill(canvas, letter, x - 1, y, MIDDLE, key == self._key)
        layout.pill(canvas, "Done", WIDTH - 8, layout.ROWS[3], END, self._key == _DONE)
        ok = "Done" if self._key == _DONE else "Add " + _KEYS[self._key]
        layout.footer(canvas, "Delete" if self._name else "Cancel", ok)
