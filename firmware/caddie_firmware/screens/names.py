"""Choosing a player's name."""

from ..storage.settings import MOST_NAMES
from ..ui.lists import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.screen import Screen, Step

_ROBOTS = "CHIP BOLT GIZMO PIXEL ROBO BLIP WIDGET SPARK COG ZAP BYTE RIVET"


def default_name(seat: int, taken: list[str], stem: str = "P") -> str:
    """P and the seat's number or, if somebody has that name, the next that is free."""
    number = seat + 1
    while f"{stem}{number}" in taken:
        number += 1
    return f"{stem}{number}"


def computer_name(taken: list[str]) -> str:
    free = [name for name in _ROBOTS.split() if name not in taken]
    return free[0] if free else default_name(0, taken, "BOT")


class NamePicker(ListScreen):
    """The keyboard, a computer if one can play, the names typed before, and some spare ones."""

    seated: list[str] = []  # names that are not to be offered
    away: list[str] = []  # those who have left this match, who come first

    def __init__(
        self,
        app: "App",
        title: str,
        spare: list[str],
        choose: "Callable[[str], Screen]",
        computer: "Step | None",
        back: "Step",
    ) -> None:
        super().__init__(app, title, back)
        self._spare = spare
        self._choose = choose
        self._computer = computer

    def build(self) -> list[Row]:
        known = sorted([name for name in self.app.settings["names"] if name not in self.seated])
        rows = [Row(name, self._chosen, "is back", verb="Choose") for name in self.away]
        rows.append(Row("Type a name…", self._type, self.app.settings["typing"]))
        if self._computer:
            rows.append(Row("Computer player", self._computer, verb="Choose"))
        names = known + [name for name in self._spare if name not in known]
        offered = [name for name in names if name not in self.away]
        return rows + [Row(name, self._chosen, verb="Choose") for name in offered]

    def _chosen(self) -> "Screen":
        return self._choose(self.rows[self.cursor].label)

    def _type(self) -> "Screen":
        from .keyboard import Keyboard

        return Keyboard(self.app, self._typed, self.here)

    def _typed(self, name: str) -> "Screen":
        others = [other for other in self.app.settings["names"] if other != name]
        self.app.settings.change(names=(others + [name])[-MOST_NAMES:], typing="")
        return self._choose(name)
