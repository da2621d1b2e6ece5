"""One match's records, and the order of writing that keeps them in step.

`table` is written once, `hand` at every move, and `score` and a page of the scorecard once
a hand. Writing `score` is what commits a change: a hand names the revision of `score` that
it belongs to, and `score` says how many of the scorecard's rows count.
"""

from .store import LOST, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .store import Store

    Saved = dict[str, Any]

ROWS_A_PAGE = 5


def match_of(name: str) -> int | None:
    """The id of the match that a record belongs to, if any."""
    head = name.split("-")[0]
    return int(head[1:]) if "-" in name and head[:1] == "m" and head[1:].isdigit() else None


class MatchFiles:
    def __init__(self, store: "Store", match_id: int) -> None:
        self._store = store
        self.id = match_id
        self._table = self._record("table")
        self._score = self._record("score")
        self._hand = self._record("hand")
        self._revision = 0
        self._pages: dict[int, tuple[Record, list[Any]]] = {}
        # What a full flash refused. It is kept here, and tried again at each save.
        self._unsaved_table: Saved | None = None
        self._unsaved_score: Saved | None = None
        self._unsaved_pages: set[int] = set()

    def load(self) -> "tuple[Saved | None, Saved | None, Saved | None]":
        """The table, the score and the hand."""
        table, score = self._table.load(), self._score.load()
        self._revision = score["revision"] if score else 0
        return table, score, self._hand.load(lambda hand: hand["revision"] == self._revision)

    def row(self, index: int) -> "Saved | None":
        """A finished hand, or None if both copies of its page are lost."""
        rows = self._page(index // ROWS_A_PAGE)
        place = index % ROWS_A_PAGE
        row: Saved | None = rows[place] if place < len(rows) else None
        if row is None:
            self._store.report(LOST)
        return row

    def set_table(self, table: "Saved") -> None:
        """It is written by the next `save`, as is a row."""
        self._unsaved_table = table

    def set_row(self, index: int, row: "Saved") -> None:
        page, place = divmod(index, ROWS_A_PAGE)
        rows = self._page(page)
        rows += [None] * (place + 1 - len(rows))
        rows[place] = row
        self._unsaved_pages.add(page)

    def save(self, hand: "Saved", score: "Saved | None" = None) -> bool:
        """Save the hand, and with it a new score if there is one. Stops at a refused write."""
        self._unsaved_score = score or self._unsaved_score
        if self._unsaved_table and not self._table.save_twice(self._unsaved_table):
            return False
        self._unsaved_table = None
        for page in sorted(self._unsaved_pages):
            record, rows = self._pages[page]
            if not record.save_twice(rows):
                return False
            self._unsaved_pages.remove(page)
        if not self._unsaved_score:
            return self._hand.save(dict(hand, revision=self._revision))
        return self._commit(hand, self._unsaved_score)

    def _commit(self, hand: "Saved", score: "Saved") -> bool:
        revision = self._revision + 1
        if not self._hand.save(dict(hand, revision=revision)):
            return False
        if not self._score.save_twice(dict(score, revision=revision)):
            self._hand.load(lambda saved: saved["revision"] == self._revision)  # guard that copy
            return False
        self._revision, self._unsaved_score = revision, None
        return True

    def _record(self, part: str) -> Record:
        return Record(self._store, f"m{self.id}-{part}")

    def _page(self, page: int) -> "list[Any]":
        if page not in self._pages:
            # Two pages cover a screenful of the scorecard; more would only fill the heap.
            for other in list(self._pages):
                if abs(other - page) > 1 and other not in self._unsaved_pages:
                    del self._pages[other]
            record = self._record(f"page{page}")
            self._pages[page] = (record, record.load() or [])
        return self._pages[page][1]
