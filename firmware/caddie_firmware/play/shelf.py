"""Which matches are on the flash: starting one, and taking one up again."""

from binascii import hexlify

from caddie_engine import decks
from caddie_engine.chance import Chance

from ..storage.match_files import MatchFiles, match_of
from ..storage.store import LOST, Record
from .session import REAL, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game

    from ..storage.match_files import Saved
    from ..storage.store import Store

SEED_BYTES = 12


class Shelf:
    def __init__(self, store: "Store") -> None:
        self._store = store
        self._record = Record(store, "shelf")
        self._current: int = (self._record.load() or {"current": 0})["current"]

    def resume(self) -> Session | None:
        if not self._current:
            return None
        files = MatchFiles(self._store, self._current)
        table, score, hand = files.load()
        if self._store.locked:
            return None
        if not table or not score:
            self._store.report(LOST)
            return None
        session = Session(files, table)
        session.resume(score, hand)
        return session

    def start(self, game: "Game", setup: "Saved", entropy: bytes) -> Session:
        """A new match, in place of the current one."""
        seed = hexlify(entropy).decode()
        dealer = setup.get("dealer")
        table = {
            "game": game.key,
            "rules": setup["rules"],
            "names": list(setup["names"]),
            "mode": setup["mode"],
            "dealer": Chance(seed).below(len(setup["names"])) if dealer is None else dealer,
            "deck": [] if setup["mode"] == REAL else decks.built_in(game, setup["deck"]),
            "seed": seed,
        }
        self._tidy()
        session = Session(MatchFiles(self._store, self._current + 1), table)
        if session.begin() and self._record.save_twice({"current": session.files.id}):
            self._current = session.files.id
            self._tidy()
        return session

    def _tidy(self) -> None:
        self._store.remove(lambda name: match_of(name) not in (None, self._current))
