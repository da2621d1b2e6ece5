"""Who plays, clockwise round the table."""

from caddie_engine.computer import LEVELS, NORMAL
from caddie_engine.games import LINE_O, MAX_PLAYERS, MIN_PLAYERS, SCORE_PAD

from ..ui.arrows import cycle
from ..ui.dialogs import Message
from ..ui.lists import Choice, ListScreen, Row
from . import words
from .names import NamePicker, computer_name, default_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from caddie_engine.games import Game

    from ..app import App
    from ..storage.match_files import Saved
    from ..ui.screen import Screen, Step


def pick_level(
    app: "App", game: "Game", choose: "Callable[[str], Screen]", back: "Step"
) -> "Screen":
    if game is LINE_O:  # it has no choices, so no levels
        return choose(NORMAL)
    labels = [words.capital(level) for level in LEVELS]
    return Choice(app, "How good?", labels, lambda at: choose(LEVELS[at]), back, 1)


class Players(ListScreen):
    back_label = "Done"

    def __init__(
        self,
        app: "App",
        game: "Game",
        setup: "Saved",
        keep: "Callable[[list[str], dict[str, str]], None]",
        back: "Step",
    ) -> None:
        super().__init__(app, "Players", back)
        self._game = game
        self._seats = list(setup["names"])  # with those who were counted out, should they return
        self._count = len(self._seats)
        self._levels = dict(setup["computers"])
        self._keep = keep

    def build(self) -> list[Row]:
        rows = [Row("How many", self.back, str(self._count), self._change_count, "Done")]
        for seat, name in enumerate(self._seats[: self._count]):
            level = self._levels.get(name)
            if level:
                name += ", computer" if self._game is LINE_O else ", " + words.capital(level)
            rows.append(Row(f"Seat {seat + 1}", self._pick, name, verb="Change"))
        return rows

    def _save(self) -> None:
        names = self._seats[: self._count]
        self._keep(names, {name: self._levels[name] for name in names if name in self._levels})

    def _change_count(self, step: int) -> None:
        self._count = cycle(tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1)), self._count, step)
        while len(self._seats) < self._count:
            self._seats.append(default_name(len(self._seats), self._seats))
        self._save()

    def _others(self) -> list[str]:
        return self._seats[: self.cursor - 1] + self._seats[self.cursor :]

    def _pick(self) -> "Screen":
        def computer() -> "Screen":
            return pick_level(self.app, self._game, self._seat_computer, picker.here)

        spare = [default_name(self.cursor - 1, self._others())]
        offer = None if self._game is SCORE_PAD else computer
        picker = NamePicker(self.app, f"Seat {self.cursor}", spare, self._seat, offer, self.here)
        return picker

    def _seat_computer(self, level: str) -> "Screen":
        name = self._seats[self.cursor - 1]
        if name not in self._levels:
            name = computer_name(self._others() + self.app.settings["names"])
        return self._seat(name, level)

    def _seat(self, name: str, level: str = "") -> "Screen":
        """Two players never share a name: picking a seated one swaps the seats."""
        seat = self.cursor - 1
        was, other = self._seats[seat], self._seats.index(name) if name in self._seats else seat
        self._seats[other] = was
        self._seats[seat] = name
        self._levels.pop(name, None)
        if level:
            self._levels[name] = level
        self._save()
        self.cursor = min(self.cursor + 1, self._count)
        if other == seat or other >= self._count:
            return self
        text = f"{name} was in seat {other + 1}, so {name} and {was} have changed seats."
        return Message(self.app, "Swapped", text, self.here)
