"""Reads a deck from CSV, as spreadsheets and people write it. What is ambiguous is refused."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from caddie_engine import cards
from caddie_engine.lineo import NUMBERS

from .. import text_files
from .pack import COLUMNS, NINE, SPORTS, Face, Pack

LARGEST_FILE = 250_000  # bytes
MOST_CARDS = 500
_RANGES = {"count": (0, MOST_CARDS), "golf": (0, NUMBERS - 1), "value": (-19, 99)}
_SPORT_RANGE = (0, 99)

_DELIMITERS = ",;\t"
_YES = {"yes", "y", "x", "1", "true", "bonus", "*", "★", "✓", "✔"}
_NO = {"", "no", "n", "0", "false", "-"}
# Dashes that stand for a minus, full-width characters, and marks that cannot be seen.
_PLAIN = {ord(dash): "-" for dash in "−–—‐‑‒"}
_PLAIN |= {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_PLAIN |= {ord(mark): "" for mark in "\ufeff\u200b\u200e\u200f"}


class DeckError(ValueError):
    """The message names the row, where there is one, and the cause."""


def read(data: bytes) -> Pack:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise DeckError("this is a workbook. Save it as CSV")
    lines = io.StringIO(text_files.decode(data), newline=None).readlines()
    top, delimiter, header = _find_header(lines)
    kind = _kind(header, top)
    counts: Counter[Face] = Counter()
    for number, cells in _rows(lines[top:], delimiter, top):
        if not any(cells) or cells == header:
            continue
        try:
            if any(cells[len(header) :]):
                raise DeckError(f"it has more cells than the header's {len(header)}")
            row = dict(zip(header, cells))
            counts[_face(kind, row)] += _number(row, "count")
            if counts.total() > MOST_CARDS:
                raise DeckError(f"a deck may have {MOST_CARDS} cards at most")
        except DeckError as error:
            raise DeckError(f"row {number}: {error}") from None
    if not counts.total():
        raise DeckError("there are no cards below the header")
    return Pack(kind, +counts)


def _clean(cells: list[str]) -> list[str]:
    return [cell.translate(_PLAIN).strip().lower() for cell in cells]


def _find_header(lines: list[str]) -> tuple[int, str, list[str]]:
    """Its row number, the delimiter, and its names. Whatever is above it is a title."""
    known = {name for columns in COLUMNS.values() for name in columns}
    nearest: tuple[int, tuple[int, str, list[str]]] | None = None
    for number, line in enumerate(lines, 1):
        for delimiter in [each for each in _DELIMITERS if each in line and len(line) < 10_000]:
            names = _clean(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
            if any(set(columns) <= set(names) for columns in COLUMNS.values()):
                return number, delimiter, names
            if (found := len(known & set(names))) > (nearest[0] if nearest else 1):
                nearest = found, (number, delimiter, names)
    if nearest:
        return nearest[1]
    wanted = " or ".join(f"'{','.join(columns)}'" for columns in COLUMNS.values())
    raise DeckError(f"no row is a header. One must read {wanted}")


def _kind(header: list[str], number: int) -> str:
    missing = {kind: [name for name in COLUMNS[kind] if name not in header] for kind in COLUMNS}
    if not any(missing.values()):
        raise DeckError(f"row {number} has the columns of both a sports and a Nine-card deck")
    kind = min(missing, key=lambda each: len(missing[each]) / len(COLUMNS[each]))
    if missing[kind]:
        raise DeckError(f"row {number}, the header, has no column '{missing[kind][0]}'")
    for name in COLUMNS[kind]:
        if header.count(name) > 1:
            raise DeckError(f"row {number}, the header, has two columns called '{name}'")
    return kind


def _rows(lines: list[str], delimiter: str, above: int) -> Iterator[tuple[int, list[str]]]:
    """Numbered as a spreadsheet numbers them."""
    number = above
    try:
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, cells in enumerate(rows, above + 1):
            yield number, _clean(cells)
    except csv.Error as error:
        raise DeckError(f"row {number + 1}: its quotes or length are wrong ({error})") from None


def _face(kind: str, row: dict[str, str]) -> Face:
    if kind == NINE:
        style = row.get("style", "")
        if style not in cards.STYLES:
            raise DeckError(f"style is {style[:20]!r}, but must be a, b, c or empty")
        return _number(row, "value"), cards.STYLES.index(style)
    bonus = re.sub(r"(?<=^[01])[.,]0+$", "", row.get("bonus", ""))
    if bonus not in _YES | _NO:
        raise DeckError(f"bonus is {bonus[:20]!r}, but must be yes, x or 1, or else no or empty")
    return *(_number(row, name) for name in COLUMNS[SPORTS][1:-1]), int(bonus in _YES)


def _number(row: dict[str, str], name: str) -> int:
    text = row.get(name, "")
    if not text:
        raise DeckError(f"{name} is empty")
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2}[.,]000", text):
        raise DeckError(f"{name} is {text!r}, which could be thousands. Write it plainly")
    is_number = re.fullmatch(r"[+-]?[0-9]{1,9}([.,][0-9]{0,20})?(e[+-]?[0-9]{1,2})?", text)
    value = Fraction(text.replace(",", ".")) if is_number else None
    if value is None or value.denominator != 1:
        raise DeckError(f"{name} is {text[:20]!r}, which is not a whole number")
    low, high = _RANGES.get(name, _SPORT_RANGE)
    if not low <= value <= high:
        because = ", for LINE-O" if name == "golf" else ""
        raise DeckError(f"{name} is {text}, but must be from {low} to {high}{because}")
    return int(value)
