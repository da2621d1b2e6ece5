"""Which matches are on the flash: the current one, those put aside, and the finished."""

from ..notices import LOST
from ..storage.match_files import FOLDERS, STATES, MatchFiles, match_of
from ..storage.store import Record
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.match_files import Saved
    from ..storage.store import Store
    from .book import Book

MOST_ASIDE = 3


class Shelf:
    """Matches are known by ids, which start at 1. An id of 0 is no match."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._record = Record(store, "shelf")
        # `broken` crashed the firmware. `cleared` had finished when the record book was cleared.
        self._index: Saved = {"current": 0, "aside": [], "broken": 0, "cleared": 0}
        saved = self._record.load(lambda value: isinstance(value, dict))
        if not saved:
            found = self._ids(STATES)
            saved = {"current": found[-1], "aside": found[:-1]} if found else {}
        self._index.update(saved)
        self._unsettled = False

    @property
    def broken(self) -> int:
        return int(self._index["broken"])

    @property
    def aside(self) -> list[int]:
        """The latest is last."""
        return list(self._index["aside"])

    def open(self, match_id: int) -> Session | None:
        files = MatchFiles(self._store, match_id)
        table, state = files.load()
        if self._store.locked or not table or not state:
            return None
        session = Session(files, table)
        session.resume(state)
        return session

    def resume(self) -> Session | None:
        session = self.open(self._index["current"]) if self._index["current"] else None
        if self._index["current"] and not session and not self._store.locked:
            self._store.report(LOST)
            self._change(current=0)
        return session

    def start(self, table: "Saved", aside: list[int]) -> Session:
        """A new match. Once the flash has taken it whole, only those `aside` stay beside it."""
        from .book import FOLDER, number_and_id

        filed = [number_and_id(record)[1] for record in self._store.records(FOLDER)]
        match_id = max(self._ids(*FOLDERS) + filed + [int(self._index["cleared"])]) + 1
        session = Session(
            MatchFiles(self._store, match_id, lambda: self.switch(match_id, aside)), table
        )
        session.begin()
        return session

    def switch(self, match_id: int, aside: list[int]) -> bool:
        """Make a match the current one. `settle` then sees to any other that is not `aside`."""
        aside = [each for each in aside if each != match_id]
        broken = 0 if match_id == self.broken else self.broken
        self._unsettled = self._change(current=match_id, aside=aside, broken=broken)
        return self._unsettled

    def settle(self) -> None:
        """File or throw away what a switch has left. Within one, it would overflow the stack."""
        if self._unsettled:
            self._unsettled = False
            self._tidy()

    def set_broken(self) -> bool:
        """Keep the current match's files, but stop opening it. Returns whether there was one."""
        current = self._index["current"]
        if current:
            self._change(current=0, broken=current)
        return bool(current)

    def book(self, current: Session | None) -> "Book":
        from .book import Book

        self._tidy(current.files.id if current else 0)
        counts = current and current.match.over and current.files.id != self._index["cleared"]
        return Book(self._store, current if counts else None)

    def clear_book(self, current: Session | None) -> None:
        book = self.book(current)
        if current and current.match.over:
            self._change(cleared=current.files.id)
        book.clear()

    def _change(self, **changes: object) -> bool:
        self._index.update(changes)
        return self._record.save_twice(self._index)

    def _ids(self, *folders: str) -> list[int]:
        records = [record for folder in folders for record in self._store.records(folder)]
        return sorted({match_of(record) for record in records} - {0})

    def _tidy(self, in_play: int = 0) -> None:
        """What a power cut interrupts here is finished the next time."""
        from .book import Book

        wanted = self.aside + [self._index["current"], self.broken, in_play]
        records = self._store.records(STATES) + self._store.records(FOLDERS[1])
        for match_id in sorted({match_of(record) for record in records} - set(wanted + [0])):
            session = self._open_for_filing(match_id)
            if session and session.match.over and not Book(self._store).file(session):
                return
            for record in records:
                if match_of(record) == match_id:
                    self._store.remove(record)

    def _open_for_filing(self, match_id: int) -> Session | None:
        try:
            return None if match_id == self._index["cleared"] else self.open(match_id)
        except (ValueError, TypeError, LookupError):  # nonsense must not stop every new match
            return None
