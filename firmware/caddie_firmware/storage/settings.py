"""The owner's settings, the names that have been typed, and each game's last set-up."""

from .store import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .store import Store

MOST_NAMES = 24

_DEFAULTS = {
    "sound": "beeps",
    "volume": 2,
    "pace": 0,
    "names": [],
    "players": ["P1", "P2", "P3", "P4"],  # of the last match, for a game not yet played
    "setups": {},
}


class Settings:
    def __init__(self, store: "Store") -> None:
        self._record = Record(store, "settings")
        self._values: dict[str, Any] = dict(_DEFAULTS)
        self._values.update(self._record.load() or {})

    def __getitem__(self, name: str) -> "Any":
        return self._values[name]

    def change(self, **values: "Any") -> None:
        if any(self._values[name] != value for name, value in values.items()):
            self._values.update(values)
            self._record.save_twice(self._values)
