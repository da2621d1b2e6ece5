"""Finds a deck's header, under the headings that people and other card tools use."""

import csv
import re
from dataclasses import dataclass

from .cells import DeckError, clean
from .pack import COLUMNS, NINE, SPORTS

OPTIONAL = ("count", "style", "bonus")
_DELIMITERS = ",;\t"
_LONGEST_LINE = 10_000  # characters
_SPORT_NAMES = {name for name in COLUMNS[SPORTS] if name not in OPTIONAL}
# A column's own name comes first, then each of these groups in turn.
_OTHER_HEADINGS = {
    "count": [
        {"qty", "quantity", "copies", "amount", "how many", "card count", "item quantity"}
        | {"number of cards", "number of copies", "no of cards"}
    ],
    "value": [{"card value", "face value", "points"}, {"card", "card name", "name", "rank"}],
    "bonus": [{"bonus card", "is bonus"}],
}


@dataclass(frozen=True)
class Header:
    row: int
    delimiter: str
    cells: list[str]
    kind: str
    places: dict[str, list[int]]  # where each of the kind's columns is, if it is there

    @property
    def missing(self) -> list[str]:
        return [name for name in COLUMNS[self.kind] if name not in self.places]

    @property
    def is_enough(self) -> bool:
        return set(self.missing) <= set(OPTIONAL)

    def named(self, cells: list[str]) -> dict[str, str]:
        """A row's cells by column. With no column of counts, a row is one card."""
        row = {name: cells[at] if at < len(cells) else "" for name, (at,) in self.places.items()}
        return {"count": "1"} | row


def words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading))


def find(lines: list[str]) -> Header:
    """The first of the rows that look most like a header."""
    candidates = (
        _as_header(number, line, delimiter)
        for number, line in enumerate(lines, 1)
        if len(line) < _LONGEST_LINE and re.search(r"[^\W\d]", line)
        for delimiter in [each for each in _DELIMITERS if each in line] or [","]
    )
    header = max(filter(_is_likely, candidates), key=_likeness, default=None)
    if header is None:
        wanted = " or ".join(f"'{','.join(columns)}'" for columns in COLUMNS.values())
        raise DeckError(f"no row is a header. One must read {wanted}")
    _check(header)
    return header


def _as_header(number: int, line: str, delimiter: str) -> Header:
    cells = clean(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
    headings = [words(cell) for cell in cells]
    sports = _SPORT_NAMES & set(headings)
    has_all = sports == _SPORT_NAMES and "bonus" in headings
    is_nine = not sports or ({"value", "style"} <= set(headings) and not has_all)
    kind = NINE if is_nine else SPORTS
    places = {name: at for name in COLUMNS[kind] if (at := _places(name, cells, headings))}
    return Header(number, delimiter, cells, kind, places)


def _places(name: str, cells: list[str], headings: list[str]) -> list[int]:
    if name in cells:
        return [at for at, cell in enumerate(cells) if cell == name]
    for group in [{name}, *_OTHER_HEADINGS.get(name, [])]:
        if found := [at for at, heading in enumerate(headings) if heading in group]:
            return found
    return []


def _is_likely(header: Header) -> bool:
    return len(header.places) > 1 or "value" in header.cells


def _likeness(header: Header) -> tuple[bool, bool, int]:
    return set(COLUMNS[header.kind]) <= set(header.cells), header.is_enough, len(header.places)


def _check(header: Header) -> None:
    where = f"row {header.row}, the header,"
    if not header.is_enough:
        name = next(name for name in header.missing if name not in OPTIONAL)
        raise DeckError(f"{where} has no column '{name}'")
    if header.kind == SPORTS and {"value", "style"} <= set(header.cells):
        raise DeckError(f"row {header.row} has the columns of both a sports and a Nine-card deck")
    for name, (first, *others) in header.places.items():
        if others:
            both = dict.fromkeys(f"'{header.cells[at]}'" for at in (first, others[0]))
            raise DeckError(f"{where} has two columns called {' and '.join(both)}, for the {name}")
