"""What the table is told when something is wrong with the saves."""

from ..drivers import sound
from ..storage import store
from ..ui.dialogs import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.screen import Screen

_NOTICES = {
    store.DAMAGED: (
        "Save damaged",
        "One saved file was damaged. I went back to the last good one. Please check the last move.",
    ),
    store.LOST: ("Save lost", "Part of the saved match is damaged beyond repair."),
    store.TOO_NEW: (
        "Newer saves",
        "A newer version made the saves here. I will not touch them, so nothing is saved "
        "until you update me.",
    ),
    store.FULL: (
        "Memory full",
        "I cannot save. Play goes on, but do not switch off: the latest moves would be lost.",
    ),
}


def notice(app: "App", kind: str, then: "Screen") -> "Screen":
    app.sound.play(sound.NO)
    title, text = _NOTICES[kind]
    return Message(app, title, text, lambda: then)
