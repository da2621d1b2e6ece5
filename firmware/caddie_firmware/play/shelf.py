"""Which matches are on the flash: the current one, those put aside, and the finished."""

from ..notices import FULL, LOST
from ..storage import spare
from ..storage.match_files import FOLDERS, STATES, MatchFiles, is_page, match_of
from ..storage.store import Record
from .session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.match_files import Saved
    from ..storage.store import Store
    from .book import Book
    from .filed import Filed

MOST_ASIDE = 3
MOST_UNFILED = 6  # finished matches that wait in the heap while the flash is full
_MANY_PAGES = 12  # enough to free several blocks


class Shelf:
    """Matches are known by ids, which start at 1. An id of 0 is no match."""

    def __init__(self, store: "Store") -> None:
        self._store = store
        self._record = Record(store, "shelf")
        # `broken` crashed the firmware. `cleared` had finished when the record book was cleared,
        # which `clearing` says is not done yet. `filed` is the number of the book's last match.
        self._index: Saved = {
            "current": 0,
            "aside": [],
            "broken": 0,
            "cleared": 0,
            "clearing": 0,
            "filed": 0,
        }
        saved = self._record.load(lambda value: isinstance(value, dict))
        if not saved:
            found = self._ids(STATES)
            saved = {"current": found[-1], "aside": found[:-1]} if found else {}
        self._index.update(saved)
        self._on_flash = dict(self._index)
        self.current: Session | None = None
        # Matches that were left while the flash was refusing them: put aside, and finished.
        self._unsaved: dict[int, Session] = {}
        self._unfiled: list[Filed] = []
        self._due = False  # whether `settle` has something to do
        self._full = False
        self._seen = (0, 0)  # the store's writes and refusals, when `settle` last ran

    @property
    def broken(self) -> int:
        return int(self._index["broken"])

    @property
    def aside(self) -> list[int]:
        """The latest is last."""
        return list(self._index["aside"])

    def open(self, match_id: int) -> Session | None:
        if match_id in self._unsaved:
            return self._unsaved[match_id]
        files = MatchFiles(self._store, match_id)
        table, state = files.load()
        if self._store.locked or not table or not state:
            return None
        session = Session(files, table)
        session.resume(state)
        return session

    def resume(self) -> Session | None:
        """Open the current match."""
        match_id = self._index["current"]
        self.current = self.open(match_id) if match_id else None
        self._unsaved.pop(match_id, None)
        if match_id and not self.current and not self._store.locked:
            self._store.report(LOST + "match")
            self._change(current=0)
        self._due = True
        return self.current

    def start(self, table: "Saved", aside: list[int]) -> Session:
        """A new match. Once the flash has taken it whole, only those `aside` stay beside it."""
        from .book import Book

        ids = self._ids(*FOLDERS) + Book(self._store).ids() + self._wanted()
        ids += [self._index["cleared"]] + [each.id for each in self._unfiled]
        session = Session(MatchFiles(self._store, max(ids) + 1), table)
        session.begin()
        self._leave_for(session.files.id, aside)
        self.current = session
        if session.files.exists:
            self._save_index()
        return session

    def switch(self, match_id: int, aside: list[int]) -> None:
        """Make a match the current one, for `resume` to open."""
        self._leave_for(match_id, [each for each in aside if each != match_id])
        self._change(broken=0 if match_id == self.broken else self.broken)

    def set_broken(self) -> bool:
        """Keep the current match's files, but stop opening it. Returns whether there was one."""
        current = self._index["current"]
        if current:
            self._change(current=0, broken=current)
        return bool(current)

    def book(self) -> "Book":
        from .book import Book
        from .filed import from_session

        self._due = True
        self.settle()
        waiting = [self._finished(each) for each in self._left_behind()] + self._unfiled
        if self.current and self._is_for_the_book(self.current):
            waiting.append(from_session(self.current))
        book = Book(self._store, [each for each in waiting if each])
        if not self._index["clearing"]:
            book.find_missing(self._index["filed"])
        return book

    def clear_book(self) -> bool:
        """All of it or, if the flash will not even take the decision, none."""
        self._due = True
        self.settle()
        before, unfiled = dict(self._index), self._unfiled
        over = self.current and self.current.match.over
        self._unfiled = []
        if not self._change(clearing=1, filed=0, cleared=before["current"] if over else 0):
            self._index, self._unfiled = before, unfiled
            return False
        self._file_away()
        return True

    def settle(self) -> None:
        """Do what can wait until a press has been answered, and catch up after a full flash."""
        store, current = self._store, self.current
        if current and current.files.id == self._index["cleared"] and not current.match.over:
            self._change(cleared=0)  # it is being played on, so its new ending belongs in the book
        tried = store.refusals != self._seen[1] or (self._full and store.writes != self._seen[0])
        if store.locked or not (self._due or tried):
            return
        self._due = False
        done = self._file_away()
        if not done:
            spare.release(store)
            done = self._file_away(at_any_cost=True)
        if done and current:
            spare.keep(store)
        done = self._catch_up() and done
        if not done and not self._full:
            store.report(FULL)
        self._full, self._seen = not done, (store.writes, store.refusals)

    def _leave_for(self, match_id: int, aside: list[int]) -> None:
        left, self.current = self.current, None
        if left and left.files.behind and self._is_for_the_book(left):
            from .filed import from_session

            if len(self._unfiled) == MOST_UNFILED:
                self._store.report(LOST + "unfiled")
            self._unfiled = self._unfiled[1 - MOST_UNFILED :] + [from_session(left)]
        elif left and left.files.behind:
            self._unsaved[left.files.id] = left
        self._unsaved = {
            key: each for key, each in self._unsaved.items() if key in aside or key == match_id
        }
        self._index.update(current=match_id, aside=aside)
        self._due = True

    def _change(self, **changes: object) -> bool:
        self._index.update(changes)
        return self._save_index()

    def _save_index(self) -> bool:
        """It waits for any match that has finished in the heap alone: the flash has that one as
        unfinished, and would throw it away. It names no match that the flash has yet to take."""
        if self._unfiled:
            return False
        absent = [each.files.id for each in self._in_heap() if not each.files.exists]
        index = dict(self._index, aside=[each for each in self.aside if each not in absent])
        if index["current"] in absent:
            index["current"] = 0
        if index != self._on_flash and self._record.save_twice(index):
            self._on_flash = index
        return index == self._on_flash

    def _in_heap(self) -> list[Session]:
        return list(self._unsaved.values()) + ([self.current] if self.current else [])

    def _catch_up(self) -> bool:
        for session in self._in_heap():
            if session.files.behind:
                session.save()
        self._unsaved = {key: each for key, each in self._unsaved.items() if each.files.behind}
        behind = any(session.files.behind for session in self._in_heap())
        return self._store.pay_what_is_owed() and self._save_index() and not behind

    def _file_away(self, at_any_cost: bool = False) -> bool:
        """File or throw away the matches that have been left. Returns whether all are done.

        What a power cut interrupts here is finished the next time.
        """
        if self._index["clearing"]:
            from .book import Book

            for match_id in self._left_behind():
                self._remove(match_id)
            Book(self._store).clear()
            if not self._change(clearing=0):
                return False
        while self._unfiled:
            if not self._file(self._unfiled[0]):
                return False
            self._unfiled.pop(0)
        if not self._save_index():
            return False
        done = True
        for match_id in self._left_behind():
            sheet = self._finished(match_id)
            if not sheet or self._file(sheet) or (at_any_cost and self._file_in_its_place(sheet)):
                self._remove(match_id)
            else:
                done = False
        return self._save_index() and done

    def _file(self, sheet: "Filed") -> bool:
        from .book import Book

        book = Book(self._store)
        done = book.file(sheet, self._index["filed"])
        if done:
            self._index["filed"] = book.last_number()
        return done

    def _file_in_its_place(self, sheet: "Filed") -> bool:
        """With not even the spare room to be had, a long match's own pages make way for it. A
        power cut at this moment would cost its scorecard, though not its totals."""
        pages = [each for each in self._records_of(sheet.id) if is_page(each)]
        if len(pages) < _MANY_PAGES:
            return False
        for page in pages:
            self._store.remove(page)
        if self._file(sheet):
            return True
        self._unfiled.append(sheet)
        return False

    def _is_for_the_book(self, session: Session) -> bool:
        return session.match.over and session.files.id != self._index["cleared"]

    def _finished(self, match_id: int) -> "Filed | None":
        from .filed import from_session

        try:
            session = self.open(match_id)
            return from_session(session) if session and self._is_for_the_book(session) else None
        except (ValueError, TypeError, LookupError):  # nonsense must not stop every new match
            return None

    def _wanted(self) -> list[int]:
        return self.aside + [self._index["current"], self.broken]

    def _left_behind(self) -> list[int]:
        kept = self._wanted() + [each.id for each in self._unfiled]
        return [each for each in self._ids(*FOLDERS) if each not in kept]

    def _ids(self, *folders: str) -> list[int]:
        records = [record for folder in folders for record in self._store.records(folder)]
        return sorted({match_of(record) for record in records} - {0})

    def _records_of(self, match_id: int) -> list[str]:
        """The state comes first: without it, what is left of a match is never opened."""
        records = [record for folder in FOLDERS for record in self._store.records(folder)]
        return [record for record in records if match_of(record) == match_id]

    def _remove(self, match_id: int) -> None:
        for record in self._records_of(match_id):
            self._store.remove(record)
