"""Entering real-card totals on one list of players, in any order."""

from ...board import RIGHT
from ...drivers import sound
from ...ui import layout, words
from ...ui.arrows import across, cycle, downward
from ...ui.brush import END, WIDTH
from ...ui.dial import Dial
from ...ui.screen import Route, Screen
from ..scores.counting import Counting
from .default_totals import default_total

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Brush, Canvas, Context, Next, RealHand, Saved


LOWEST, HIGHEST = -99, 999
LEAP = 5
_LIST_RIGHT = 63
_RESULT = "screens.scores.result.Result"


def screen(context: "Context", counting: "Counting", draft: "Saved | None" = None) -> "Next":
    entry = Entry(context, counting)
    return entry.resume(draft) if draft else entry


def _total(brush: "Brush", entry: tuple[int, int] | None, y: int) -> None:
    text = str(entry[0]) if entry else "?"
    if entry and entry[1]:
        # A total of three characters leaves room for the star, but not for how many.
        text += "★" if len(text) > 2 else f"★{entry[1]}"
    brush.text(text, _LIST_RIGHT, y, END)


class Entry(Screen):
    """It opens on the first missing total, and goes on to the next by itself.

    BACK steps out to the list, where any player can be picked or added up card by card.
    Below the players come the caller and, once every total is in, the scores.
    """

    def __init__(self, context: "Context", counting: "Counting | None" = None) -> None:
        super().__init__(context)
        self._counting = counting = counting or Counting(context)
        self._hand: RealHand = counting.hand  # type: ignore[assignment]
        self._game = self._hand.game
        self._names = counting.names
        self._title = words.hand(counting.session, counting.index)
        self._cursor = 0
        self._top = 0
        self._dial: Dial | None = None  # None while on the list
        self._numbers: int | None = None  # the total, while the dial counts Bonus cards
        self._ask_next(0)

    def resume(self, part: "Saved") -> "Next":
        """Go on from what `Counting.keep` was given."""
        if "seat" not in part:
            return Route(_RESULT, self._counting)
        self._cursor = part["seat"]
        if "cards" not in part:
            self._ask_bonus(part["total"])
            return self
        self._dial, self.repeats = None, False
        return self._add_up(part["cards"], "asking" in part)

    def arrow(self, button: int) -> "Next":
        players = len(self._names)
        if self._dial:
            self._dial.turn(button)
        elif downward(button):
            self._cursor = (self._cursor + downward(button)) % (players + len(self._rows()))
        elif self._cursor >= players:
            self._change_caller(across(button))
        elif button == RIGHT and self._game.places:
            return self._add_up([])
        return None

    def ok(self) -> "Next":
        if self._dial:
            return self._accept(self._dial.value)
        if self._cursor < len(self._names):
            self._ask()
        elif not self._change_caller(1):
            return self._result()
        return None

    def back(self) -> "Next":
        if not self._dial:
            return self._counting.leave()
        if self._numbers is None:
            self._dial, self.repeats = None, False
        else:
            self._counting.keep()
            self._ask(self._numbers)
        return None

    def _rows(self) -> list[str]:
        """What comes below the players."""
        return ["Caller"] * bool(self._game.call) + ["Scores"] * bool(self._hand.counts())

    def _change_caller(self, step: int) -> bool:
        """Returns whether the cursor is on that row."""
        if self._rows()[self._cursor - len(self._names)] != "Caller":
            return False
        seats: list[int | None] = [None]
        caller = cycle(seats + list(range(len(self._names))), self._hand.order.caller, step)
        self._counting.play(("count",) if caller is None else ("caller", caller))
        return True

    def _ask(self, start: int | None = None) -> None:
        entry = self._hand.entries[self._cursor]
        if start is None:
            session = self._counting.session
            start = entry[0] if entry else default_total(session, self._hand, self._cursor)
        lowest, leap = (LOWEST, LEAP) if self._game.places else (-HIGHEST, self._pad_leap())
        self._dial, self._numbers, self.repeats = Dial(start, lowest, HIGHEST, leap), None, True

    def _pad_leap(self) -> int:
        """The target tells how large that game's scores run."""
        target = self._counting.session.match.target or 0
        return 50 if target > 500 else 10 if target > 121 else LEAP

    def _ask_next(self, first: int) -> bool:
        players = len(self._names)
        for step in range(players):
            if self._hand.entries[(first + step) % players] is None:
                self._cursor = (first + step) % players
                self._ask()
                return True
        self._dial, self.repeats = None, False
        return False

    def _add_up(self, numbers: list[int | None], asking: bool = False) -> Route:
        return Route(
            "screens.real.add_up.screen",
            self._counting,
            self._cursor,
            numbers,
            asking,
            self._added,
            self.here,
        )

    def _ask_bonus(self, numbers: int) -> None:
        entry = self._hand.entries[self._cursor]
        self._numbers, self.repeats = numbers, True
        self._dial = Dial(entry[1] if entry else 0, 0, self._game.places, 0)

    def _added(self, numbers: int) -> "Next":
        self._numbers = None
        return self._accept(numbers) or self

    def _accept(self, value: int) -> "Next":
        if self._game.bonus and self._numbers is None:
            self._counting.keep(seat=self._cursor, total=value)
            self._ask_bonus(value)
            return None
        numbers, bonus_cards = (value, 0) if self._numbers is None else (self._numbers, value)
        self._counting.play(("enter", self._cursor, numbers, bonus_cards))
        self.context.sound.play(sound.DONE)
        return None if self._ask_next(self._cursor + 1) else self._result()

    def _result(self) -> Route:
        return Route(_RESULT, self._counting, True, instead_of=self)

    def draw(self, canvas: "Canvas") -> None:
        hand, players = self._hand, len(self._names)
        canvas.text(self._title, 0, 0)
        if hand.order.caller is not None:
            said = "called" if self._game.call else "out"
            canvas.text(f"{self._names[hand.order.caller]} {said}", WIDTH, 0, END)
        labels = self._names + ([] if self._dial else self._rows())
        self._top = min(layout.scrolled(self._top, self._cursor), max(0, len(labels) - 4))
        for index, y in zip(range(self._top, len(labels)), layout.ROWS):
            layout.pill(canvas, labels[index], 2, y, chosen=index == self._cursor)
            if index < players:
                canvas.add(_total, hand.entries[index], y)
        if len(labels) <= len(layout.ROWS):
            canvas.fill(_LIST_RIGHT + 4, 17, 1, 36)
        layout.scrollbar(canvas, self._top, len(labels), _LIST_RIGHT + 3)
        if self._dial:
            self._draw_dial(canvas, self._dial)
        else:
            self._draw_help(canvas, labels[self._cursor] if self._cursor >= players else "")

    def _draw_dial(self, canvas: "Canvas", dial: Dial) -> None:
        name = self._names[self._cursor]
        if self._numbers is not None:
            question = f"{name}'s Bonus cards ★?"
        elif not self._game.places:
            question = f"{name}'s score?"
        elif self._game.bonus:
            question = f"{name}'s numbers add to?"
        else:
            question = f"{name}'s cards add to?"
        canvas.text(question, 0, 8)
        dial.draw(canvas)
        layout.footer(canvas, "List" if self._numbers is None else "Total", "Enter")

    def _draw_help(self, canvas: "Canvas", row: str) -> None:
        caller = self._hand.order.caller
        if row == "Caller":
            lines, ok = ["", f"◀ {'Nobody' if caller is None else self._names[caller]} ▶"], "Change"
        elif row:
            lines, ok = ["All totals", "are in."], "Scores"
        else:
            adding = ["", "▶ Add up", "card by card"] if self._game.places else []
            lines, ok = ["▲▼ Player"] + adding, "Total"
        canvas.text("Any player, in any order", 0, 8)
        for line, y in zip(lines, layout.ROWS):
            canvas.text(line, 72, y)
        layout.footer(canvas, self._counting.leave_label, ok)
