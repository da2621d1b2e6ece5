"""Who plays, clockwise round the table."""

from caddie_engine.game import MAX_PLAYERS, MIN_PLAYERS

from ...play.names import computer_name, default_name
from ...ui import words
from ...ui.arrows import cycle
from ...ui.dialogs import Message
from ...ui.lists import ListScreen, Row
from ...ui.screen import Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...annotations import Callable, Context, Game, Next, Saved, Step


class Players(ListScreen):
    title = "Players"
    back_label = "Done"

    def __init__(
        self,
        context: "Context",
        game: "Game",
        setup: "Saved",
        keep: "Callable[..., None]",
        done: "Step",
    ) -> None:
        super().__init__(context)
        self._game = game
        self._seats = list(setup["names"])  # with those who were counted out, should they return
        self._count = len(self._seats)
        self._levels = dict(setup["computers"])
        self._keep = keep
        self._done = done

    def back(self) -> "Next":
        return self._done()

    def build(self) -> list[Row]:
        rows = [Row("How many", self._done, str(self._count), self._change_count, "Done")]
        for seat, name in enumerate(self._seats[: self._count]):
            level = self._levels.get(name)
            if level:
                name += ", " + (words.capital(level) if self._game.scored else "computer")
            rows.append(Row(f"Seat {seat + 1}", self._pick, name, verb="Change"))
        return rows

    def _save(self) -> None:
        names = self._seats[: self._count]
        levels = {name: self._levels[name] for name in names if name in self._levels}
        self._keep(names=names, computers=levels)

    def _change_count(self, step: int) -> None:
        self._count = cycle(tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1)), self._count, step)
        while len(self._seats) < self._count:
            self._seats.append(default_name(len(self._seats), self._seats))
        self._save()

    def _pick(self) -> Route:
        seat = self.cursor - 1
        name, others = self._seats[seat], self._seats[:seat] + self._seats[seat + 1 :]
        if name not in self._levels:
            name = computer_name(others + self.context.settings["names"])
        offer = [default_name(seat, others), name if self._game.places else ""]
        return Route(
            "screens.setup.names.NamePicker",
            f"Seat {self.cursor}",
            self._game,
            offer,
            self._seat,
            self.here,
        )

    def _seat(self, name: str, level: str) -> "Next":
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
        return Message(self.context, "Swapped", text, self.here)
