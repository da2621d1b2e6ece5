"""Which matches are on the flash: starting one, taking one up again, and setting one aside."""

from binascii import hexlify

from caddie_engine import decks
from caddie_engine.chance import Chance

from ..notices import LOST
from ..storage.match_files import STATES, MatchFiles, match_of, rows_a_page
from ..storage.store import Record
from .session import REAL, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game

    from ..storage.match_files import Saved
    from ..storage.store import Store

SEED_BYTES = 12


class Shelf:
    """Matches are known by ids, which start at 1. An id of 0 is no match."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._record = Record(store, "shelf")
        self._index: Saved = {"current": 0, "broken": 0}
        saved = self._record.load(lambda value: isinstance(value, dict))
        self._index.update(saved or {"current": self._latest(STATES)})

    @property
    def broken(self) -> int:
        """The match that was set aside for crashing the firmware."""
        return int(self._index["broken"])

    def resume(self) -> Session | None:
        if not self._index["current"]:
            return None
        files = MatchFiles(self._store, self._index["current"])
        table, state = files.load()
        if self._store.locked:
            return None
        if not table or not state:
            self._store.report(LOST)
            self._change(current=0)
            return None
        session = Session(files, table)
        session.resume(state)
        return session

    def start(self, game: "Game", setup: "Saved", entropy: bytes) -> Session:
        """A new match. It replaces the current one once the flash has taken it whole."""
        seed = hexlify(entropy).decode()
        dealer = setup.get("dealer")
        table = {
            "game": game.key,
            "rules": setup["rules"],
            "names": list(setup["names"]),
            "computers": setup.get("computers", {}),
            "mode": setup["mode"],
            "dealer": Chance(seed).below(len(setup["names"])) if dealer is None else dealer,
            "deck": [] if setup["mode"] == REAL else decks.built_in(game, setup["deck"]),
            "seed": seed,
            "page": rows_a_page(len(setup["names"])),
        }
        match_id = self._latest("") + 1
        session = Session(MatchFiles(self._store, match_id, lambda: self._adopt(match_id)), table)
        session.begin()
        return session

    def set_aside(self) -> bool:
        """Keep the current match's files, but stop opening it. Returns whether there was one."""
        current = self._index["current"]
        if current:
            self._change(current=0, broken=current)
        return bool(current)

    def retry(self) -> None:
        self._change(current=self.broken, broken=0)

    def _change(self, **changes: int) -> bool:
        self._index.update(changes)
        return self._record.save_twice(self._index)

    def _adopt(self, match_id: int) -> bool:
        if not self._change(current=match_id):
            return False
        for record in self._store.records():
            if match_of(record) not in (None, match_id, self.broken):
                self._store.remove(record)
        return True

    def _latest(self, folder: str) -> int:
        """The highest id among the records in a folder, or in all of them."""
        records = [record for record in self._store.records() if record.startswith(folder)]
        return max([0] + [match_of(record) or 0 for record in records])
