"""The decks of Nine-card Golf."""

from ... import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...decks import Deck
    from ...game import Game

NAMES = (("nine", "Standard"), ("jokers", "Two packs"))


def built_in(game: "Game", name: str) -> "Deck":
    negatives, each = (range(-5, 0), 4) if name == "nine" else (range(-5, -4), 8)
    deck = [(cards.make(number), each) for number in negatives]
    deck += [(cards.make(number), 8) for number in range(10)]
    return deck + [(cards.make(10, style), each) for style in (1, 2, 3)]
