"""Settings."""

from ..drivers import sound
from ..ui.arrows import cycle
from ..ui.dialogs import Question
from ..ui.lists import Choice, ListScreen, Row
from .pace import pace_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.screen import Screen

_SOUNDS = {"off": "Off", "beeps": "Beeps"}
_VOLUMES = ("", "Quiet", "Medium", "Loud")


class SettingsScreen(ListScreen):
    def build(self) -> list[Row]:
        settings = self.app.settings
        rows = [
            Row("Sound", value=_SOUNDS[settings["sound"]], change=self._change_sound),
            Row("Volume", value=_VOLUMES[settings["volume"]], change=self._change_volume),
            pace_row(settings),
            Row("Hints", value="On" if settings["hints"] else "Off", change=self._change_hints),
            Row("Screen", self._turn, "Turned" if settings["turned"] else "Upright", verb="Turn"),
        ]
        if settings["names"]:
            rows.append(Row("Forget a name", self._pick_name))
        return rows

    def _change_sound(self, step: int) -> None:
        self.app.settings.change(sound=cycle(("off", "beeps"), self.app.settings["sound"], step))
        self.app.sound.play(sound.NUMBER)

    def _change_volume(self, step: int) -> None:
        self.app.settings.change(volume=cycle((1, 2, 3), self.app.settings["volume"], step))
        self.app.sound.play(sound.NUMBER)

    def _change_hints(self, step: int) -> None:
        self.app.settings.change(hints=not self.app.settings["hints"])

    def _turn(self) -> "Screen":
        self.app.settings.change(turned=not self.app.settings["turned"])
        return self

    def _pick_name(self) -> "Screen":
        names = sorted(self.app.settings["names"])
        return Choice(self.app, "Forget", names, lambda at: self._ask(names[at]), self.here)

    def _ask(self, name: str) -> "Screen":
        def forget() -> "Screen":
            settings = self.app.settings
            settings.change(names=[other for other in settings["names"] if other != name])
            return self

        return Question(
            self.app, "Forget?", f"Take {name} off the list of names?", forget, self.here
        )
