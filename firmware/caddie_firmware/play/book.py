"""The record book: the latest finished matches, and all-time figures by game and name.

The last match can still be corrected or played on, so it is filed only when another takes its
place. Until then the book reads it as it stands.
"""

from caddie_engine.games import LINE_O, SCORE_PAD

from ..storage.store import Record
from .session import players_in
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from caddie_engine.games import Game

    from ..storage.match_files import Saved
    from ..storage.store import Store
    from .session import Session

    # By name: played, won, the best [total, hands] if any, calls made, and calls missed.
    Figures = dict[str, list[Any]]

KEPT = 50
FOLDER = "book/"
_FIGURES = "figures/"
_REMEMBERED = 4  # more than can ever be waiting to be filed


class Filed(Sheet):
    def __init__(self, entry: "Saved") -> None:
        seats = entry.get("seats") or list(range(len(entry["names"])))
        super().__init__(entry, len(seats))
        self._rows: list[list[int | None]] = entry["rows"]
        self.match.seats, self.match.length = seats, len(self._rows)
        present = [[at for at, score in enumerate(row) if score is not None] for row in self._rows]
        hands = [
            (players, [row[at] for at in players]) for players, row in zip(present, entry["rows"])
        ]
        self.match.recount(hands, self.starts)

    def scores(self, index: int) -> list[int | None]:
        return self._rows[index]


def number_and_id(record: str) -> tuple[int, int]:
    """Of a filed match: its place in the order of finishing, and its id."""
    number, _, match_id = record[len(FOLDER) :].partition("-")
    return (int(number), int(match_id)) if number.isdigit() and match_id.isdigit() else (0, 0)


class Book:
    def __init__(self, store: "Store", last: "Session | None" = None) -> None:
        """`last` is a finished match that is not filed yet."""
        self._store = store
        self._last = last
        filed = [(number_and_id(record), record) for record in store.records(FOLDER)]
        self._records = [record for key, record in sorted(filed) if key[0]]

    def __len__(self) -> int:
        return len(self._records) + bool(self._last)

    def sheet(self, back: int) -> Sheet | None:
        """A match, counting back from the latest. None if it has been damaged."""
        if self._last and not back:
            return self._last
        entry = Record(self._store, self._records[len(self) - 1 - back]).load()
        return Filed(entry) if entry else None

    def figures(self, game: "Game") -> "Figures":
        saved = Record(self._store, _FIGURES + game.key).load()
        figures: Figures = saved["names"] if saved else {}
        if self._last and self._last.game is game:
            _count(figures, self._last)
        return figures

    def file(self, session: "Session") -> bool:
        """It is safe to repeat after a power cut at any point. Returns whether it is done."""
        match_id, match = session.files.id, session.match
        for record in self._records:
            if number_and_id(record)[1] == match_id and Record(self._store, record).load():
                return True
        record_of_game = Record(self._store, _FIGURES + session.game.key)
        saved = record_of_game.load() or {"counted": [], "names": {}}
        if match_id not in saved["counted"]:
            saved["counted"] = saved["counted"][1 - _REMEMBERED :] + [match_id]
            _count(saved["names"], session)
            if not record_of_game.save_twice(saved):
                return False
        entry = {
            "game": session.game.key,
            "rules": session.table["rules"],
            "names": session.roster,
            "rows": [session.scores(index) for index in range(match.played)],
        }
        if "founders" in session.table:  # somebody came or went
            entry.update(starts=session.starts, seats=match.seats)
        self._records = [each for each in self._records if number_and_id(each)[1] != match_id]
        number = number_and_id(self._records[-1])[0] + 1 if self._records else 1
        self._records.append(f"{FOLDER}{number}-{match_id}")
        # One copy, since it is never rewritten and a Pico W has no room for two of each.
        if not Record(self._store, self._records[-1]).save(entry):
            return False
        while len(self._records) > KEPT:
            self._store.remove(self._records.pop(0))
        return True

    def clear(self) -> None:
        for record in self._store.records(_FIGURES) + self._records:
            self._store.remove(record)
        self._records, self._last = [], None


def _count(figures: "Figures", session: "Session") -> None:
    match, roster = session.match, session.roster
    sums: list[int | None] = [0] * len(roster)  # for those who played every hand
    for name in set(roster):
        figures.setdefault(name, [0, 0, None, 0, 0])[0] += 1
    for player in match.leaders():
        figures[roster[player]][1] += 1
    for index in range(match.played):
        scores = session.scores(index)
        sums = [None if a is None or b is None else a + b for a, b in zip(sums, scores)]
        row = session.files.row(index)
        if row and "call" in row:
            seat, made = row["call"]
            figures[roster[players_in(row)[seat]]][3 if made else 4] += 1
    for name, total in zip(roster, sums):
        if total is not None and session.game is not SCORE_PAD:
            bests = [[total, match.played]] + [figures[name][2]] * bool(figures[name][2])
            figures[name][2] = max(bests, key=lambda best: _merit(session.game, *best))


def _merit(game: "Game", total: int, hands: int) -> tuple[bool, int]:
    """A short round of Golf must not stand as the record, so the usual length comes first."""
    return game is LINE_O or hands == game.defaults["hands"], -total if game.low_wins else total
