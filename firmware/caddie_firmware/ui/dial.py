"""A large number, with what each arrow does to it written round it."""

from ..art.large import FONT as LARGE
from .arrows import across, clamp, downward
from .canvas import END, MIDDLE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas

_LEFT = 70
_CENTRE = (_LEFT + WIDTH) // 2


class Dial:
    def __init__(self, value: int, low: int, high: int, leap: int) -> None:
        """Up and down step by 1; left and right by `leap`, unless that is 0."""
        self.value = clamp(value, low, high)
        self._low = low
        self._high = high
        self._leap = leap

    def turn(self, button: int) -> None:
        step = across(button) * self._leap - downward(button)
        self.value = clamp(self.value + step, self._low, self._high)

    def draw(self, canvas: "Canvas", left_label: str = "") -> None:
        canvas.text("▲ +1", _CENTRE, 18, MIDDLE)
        canvas.text(str(self.value), _CENTRE, 27, MIDDLE, LARGE, chosen=True)
        canvas.text("▼ -1", _CENTRE, 46, MIDDLE)
        if self._leap:
            canvas.text("◀", _LEFT + 2, 27)
            canvas.text(left_label or f"-{self._leap}", _LEFT + 10, 36, END)
            canvas.text("▶", WIDTH - 3, 27, END)
            canvas.text(f"+{self._leap}", WIDTH, 36, END)
