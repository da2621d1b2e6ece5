"""Adding up one player's real cards, card by card."""

from caddie_engine import cards
from caddie_engine.games import NINE
from caddie_engine.scoring import COLUMNS

from ..board import BACK, LEFT, OK
from ..ui import cards as pictures
from ..ui import layout
from ..ui.brush import END, WIDTH
from ..ui.dial import Dial
from ..ui.dialogs import Question
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ui.canvas import Canvas
    from .counting import Counting

_LOWEST, _HIGHEST = -11, 99  # whatever the deck, so long as nine of them fit a total
_LIKELY = {"basketball": 6, "baseball": 2, "football": 4, "golf": 2, "nine": 2}
_LEAP = 3


class AddUp(Screen):
    """A grid is taken column by column, and there LEFT marks the whole column as swept."""

    repeats = True

    def __init__(
        self,
        counting: "Counting",
        seat: int,
        numbers: list[int | None],
        done: "Callable[[int], Screen]",
        back: Screen,
    ) -> None:
        super().__init__(counting.app)
        self._counting = counting
        self._game = counting.hand.game
        self._final_sweep = counting.hand.rules.get("final_sweep")
        self._seat = seat
        self._done = done
        self._back = back
        grid = [place for column in COLUMNS for place in column]
        self._places = grid if self._game is NINE else list(range(self._game.places))
        self._numbers = list(numbers)  # in the order of `_places`; None is swept
        self._dial = self._dial_at(None)

    def _dial_at(self, number: int | None) -> Dial:
        return Dial(_LIKELY[self._game.key] if number is None else number, _LOWEST, _HIGHEST, _LEAP)

    def _can_sweep(self) -> bool:
        return self._game is NINE and len(self._numbers) % 3 == 0

    def _total(self) -> int:
        return sum([number for number in self._numbers if number is not None])

    def press(self, button: int) -> "Screen | None":
        if button == BACK:
            return self._step_back() if self._numbers else self._back
        if button == OK:
            self._numbers.append(self._dial.value)
            return self._after_card()
        if button == LEFT and self._can_sweep():
            self._numbers += [None] * 3
            return self._next()
        self._dial.turn(button)
        return None

    def _keep(self, **more: int) -> None:
        if self._numbers:
            self._counting.keep(seat=self._seat, cards=list(self._numbers), **more)
        else:
            self._counting.keep()

    def _step_back(self) -> "Screen":
        last = self._numbers[-1]
        del self._numbers[-3 if last is None else -1 :]
        self._keep()
        self._dial = self._dial_at(last)
        return self

    def _after_card(self) -> "Screen":
        number = self._dial.value
        alike = self._can_sweep() and self._numbers[-3:] == [number] * 3
        if not (self._final_sweep and alike and number > 0):
            return self._next()
        if number != 10:
            return self._sweep_last()
        self._keep(asking=1)
        return self.ask_about_tens()

    def ask_about_tens(self) -> "Screen":
        text = "Are all three tens of one style? If so, they score 0."
        return Question(self.app, "Three tens", text, self._sweep_last, self._next, self._step_back)

    def _sweep_last(self) -> "Screen":
        self._numbers[-3:] = [None] * 3
        return self._next()

    def _next(self) -> "Screen":
        if len(self._numbers) == len(self._places):
            return self._done(self._total())
        self._keep()
        self._dial = self._dial_at(None)
        return self

    def draw(self, canvas: "Canvas") -> None:
        hand: list[int | None] = [None] * len(self._places)
        swept = 0
        for place, number in zip(self._places, self._numbers + [self._dial.value]):
            if number is None:
                swept |= 1 << place
            else:
                hand[place] = cards.make(number)
        pictures.spread(canvas, hand, swept, (self._places[len(self._numbers)],))
        canvas.text(self._counting.names[self._seat], WIDTH, 0, END)
        canvas.text(f"So far {self._total()}", WIDTH, 8, END)
        self._dial.draw(canvas, "swept" if self._can_sweep() else "")
        layout.footer(canvas, "Go back", "Next card")
