"""What the cells of a deck's row mean."""

import re
from fractions import Fraction

from caddie_engine import cards
from caddie_engine.lineo import NUMBERS

from .pack import COLUMNS, NINE, SPORTS, Face

MOST_CARDS = 500
_RANGES = {"count": (0, MOST_CARDS), "golf": (0, NUMBERS - 1), "value": (-19, 99)}
_SPORT_RANGE = (0, 99)

YES = {"yes", "y", "x", "1", "true", "bonus", "*", "★", "✓", "✔"}
NO = {"", "no", "n", "0", "false", "-"}
# Dashes that stand for a minus, full-width characters, and marks that cannot be seen.
_PLAIN = {ord(dash): "-" for dash in "−–—‐‑‒"}
_PLAIN |= {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_PLAIN |= {ord(mark): "" for mark in "\ufeff\u200b\u200e\u200f"}


class DeckError(ValueError):
    """The message names the row, where there is one, and the cause."""


def clean(cells: list[str]) -> list[str]:
    return [cell.translate(_PLAIN).strip().lower() for cell in cells]


def face(kind: str, row: dict[str, str]) -> Face:
    if kind == NINE:
        style = row.get("style", "")
        if style not in cards.STYLES:
            raise DeckError(f"style is {style[:20]!r}, but must be a, b, c or empty")
        return number(row, "value"), cards.STYLES.index(style)
    bonus = re.sub(r"(?<=^[01])[.,]0+$", "", row.get("bonus", ""))
    if bonus not in YES | NO:
        raise DeckError(f"bonus is {bonus[:20]!r}, but must be yes, x or 1, or else no or empty")
    return *(number(row, name) for name in COLUMNS[SPORTS][1:-1]), int(bonus in YES)


def number(row: dict[str, str], name: str) -> int:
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
