"""What LINE-O asks of a sports deck."""

from caddie_engine import cards
from caddie_engine.games.lineo import LINE_O, NUMBERS

from ...decks.cells import DeckError
from ..sports.pack import KIND

__all__ = ["KIND", "LIMITS", "check"]

LIMITS = {LINE_O.reads: (0, NUMBERS - 1)}


def check(deck: list[tuple[int, int]]) -> None:
    """The call pile must come out of it."""
    counts = dict(deck)
    for number in range(NUMBERS):
        if (count := counts.get(cards.make(number), 0)) < 2:
            raise DeckError(
                f"LINE-O needs two of each Golf number (0 to 6), but has {count} of {number}"
            )
