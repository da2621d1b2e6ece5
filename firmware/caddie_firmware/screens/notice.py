"""The words of each notice."""

from .. import notices
from ..drivers import sound
from ..ui.dialogs import Message
from . import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..ui.screen import Screen, Step

_WORDS = {
    notices.DAMAGED: (
        "Save damaged",
        "One saved file was damaged. I went back to the last good one. Please check the last move.",
    ),
    notices.LOST: (
        "Save lost",
        "Part of what I saved is damaged beyond repair. I have kept the rest.",
    ),
    notices.TOO_NEW: (
        "Newer saves",
        "A newer version made these saves. I will not touch them, so I save nothing "
        "until you update me.",
    ),
    notices.FULL: (
        "Memory full",
        "I cannot save. Play goes on, but do not switch off: the latest moves would be lost.",
    ),
    notices.SET_ASIDE: (
        "Sorry again",
        "That match went wrong twice, so I have set it aside. See More, Failed match.",
    ),
    notices.BAD_CONFIG: (
        "Bad config",
        "config.txt has a mistake, so I am using the standard wiring. Run caddie config to see it.",
    ),
    notices.LOW_BATTERY: (
        "Battery low",
        "Please change the batteries soon. Your match is saved, and will be here afterwards.",
    ),
}


class Notice(Message):
    def __init__(self, app: "App", kind: str, then: "Screen") -> None:
        title, text = _WORDS[kind]
        super().__init__(app, title, text, lambda: then)
        if not app.sound.playing:
            app.sound.play(sound.NO)


def refusal(app: "App", why: str, back: "Step") -> "Screen":
    app.sound.play(sound.NO)
    return Message(app, "Not now", words.capital(why) + ".", back)
