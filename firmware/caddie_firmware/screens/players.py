"""Who plays, clockwise round the table."""

from caddie_engine.games import MAX_PLAYERS, MIN_PLAYERS

from ..storage.settings import MOST_NAMES
from ..ui.arrows import cycle
from ..ui.lists import Choice, ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.screen import Screen, Step


def default_name(seat: int, taken: list[str]) -> str:
    """P and the seat's number or, if somebody has that name, the next that is free."""
    number = seat + 1
    while f"P{number}" in taken:
        number += 1
    return f"P{number}"


def pick_name(
    app: "App", title: str, spare: list[str], choose: "Callable[[str], Screen]", back: "Step"
) -> "Screen":
    """Offer the names typed before, some `spare` ones, and the keyboard."""
    known = sorted(app.settings["names"])
    names = known + [name for name in spare if name not in known]

    def typed(name: str) -> "Screen":
        others = [other for other in app.settings["names"] if other != name]
        app.settings.change(names=(others + [name])[-MOST_NAMES:])
        return choose(name)

    def chosen(index: int) -> "Screen":
        if index:
            return choose(names[index - 1])
        from .keyboard import Keyboard

        return Keyboard(app, typed, picker.here)

    picker = Choice(app, title, ["Type a name…"] + names, chosen, back)
    return picker


class Players(ListScreen):
    back_label = "Done"

    def __init__(
        self, app: "App", names: list[str], keep: "Callable[[list[str]], None]", back: "Step"
    ) -> None:
        super().__init__(app, "Players", back)
        self._seats = list(names)  # with those who were counted out, should they be counted in
        self._count = len(names)
        self._keep = keep

    def build(self) -> list[Row]:
        rows = [Row("How many", self.back, str(self._count), self._change_count, "Done")]
        for seat in range(self._count):
            rows.append(Row(f"Seat {seat + 1}", self._pick, self._seats[seat], verb="Name"))
        return rows

    def _change_count(self, step: int) -> None:
        self._count = cycle(tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1)), self._count, step)
        while len(self._seats) < self._count:
            self._seats.append(default_name(len(self._seats), self._seats))
        self._keep(self._seats[: self._count])

    def _pick(self) -> "Screen":
        seat = self.cursor - 1
        spare = default_name(seat, self._seats[:seat] + self._seats[seat + 1 :])
        return pick_name(self.app, f"Seat {seat + 1}", [spare], self._seat, self.here)

    def _seat(self, name: str) -> "Screen":
        """Two players never share a name: picking a seated one swaps the seats."""
        seat = self.cursor - 1
        if name in self._seats:
            self._seats[self._seats.index(name)] = self._seats[seat]
        self._seats[seat] = name
        self._keep(self._seats[: self._count])
        self.cursor = min(self.cursor + 1, self._count)
        return self
