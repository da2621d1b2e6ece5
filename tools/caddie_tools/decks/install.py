"""Putting a pack among the saves, where set-up finds it."""

import re
import unicodedata

from caddie_firmware.storage.decks import FOLDER
from caddie_firmware.storage.store import COPIES, Record, Store

from ..errors import CaddieError
from ..saves import Saves
from ..sim.flash import MemoryFiles
from .pack import Pack

MOST_DECKS = 6
_LONGEST_NAME = 12


def screen_name(text: str) -> str:
    """As much of a name as the screen's font and set-up's row can hold."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    name = " ".join(re.findall("[A-Za-z0-9]+", plain))[:_LONGEST_NAME].strip()
    return name or "My deck"


def _key(name: str) -> str:
    return FOLDER + name.lower().replace(" ", "-")


def _open(saves: Saves) -> tuple[MemoryFiles, Store, dict[str, str]]:
    files = MemoryFiles(saves.read())
    store = Store(files)
    Record(store, "settings").load()
    loaded = {key: Record(store, key).load() for key in store.records(FOLDER)}
    if store.locked:
        raise CaddieError("Those saves were made by a later release. Update Card Caddie first.")
    return files, store, {key: deck["name"] for key, deck in loaded.items() if deck}


def install(saves: Saves, pack: Pack, name: str) -> bool:
    """Returns whether it replaced a deck of the same name."""
    files, store, installed = _open(saves)
    key = _key(name)
    if key not in installed and len(installed) >= MOST_DECKS:
        raise CaddieError(
            f"There is room for {MOST_DECKS} decks, and these are installed: "
            f"{', '.join(installed.values())}. Use `caddie deck remove NAME` first."
        )
    record = Record(store, key)
    record.load()
    record.save_twice({"name": name, "games": {game.key: pack.deck(game) for game in pack.games}})
    for copy in COPIES:
        saves.write(key + copy, files.contents[key + copy])
    return key in installed


def remove(saves: Saves, name: str) -> None:
    installed = _open(saves)[2]
    if _key(name) not in installed:
        others = ", ".join(installed.values()) or "none"
        raise CaddieError(f"No deck is called {name}. Those installed are: {others}.")
    for copy in COPIES:
        saves.remove(_key(name) + copy)
