"""Cards with one value. Some come in styles, which must match too."""

from collections import Counter

from caddie_engine import cards, decks
from caddie_engine.game import Game

from ...decks.cells import DeckError
from ...decks.kind import Face, Kind


class GridCards(Kind):
    name = "Nine-card"
    numbers = {"value": (-19, 99)}
    mark = "style"
    marks = cards.STYLES
    mark_pattern = "[abc]"
    other_headings = {
        "value": [{"card value", "face value", "points"}, {"card", "card name", "name", "rank"}]
    }

    def read_mark(self, cell: str) -> int:
        if cell not in self.marks:
            raise DeckError(f"style is {cell[:20]!r}, but must be a, b, c or empty")
        return self.marks.index(cell)

    def built_in(self, game: Game, name: str) -> Counter[Face]:
        deck = decks.built_in(game, name)
        return Counter({(cards.number(card), cards.style(card)): n for card, n in deck})

    def deck(self, game: Game, counts: Counter[Face]) -> list[tuple[int, int]]:
        return sorted((cards.make(value, style), n) for (value, style), n in counts.items())

    def describe(self, counts: Counter[Face]) -> str:
        return f"A Nine-card Golf deck of {counts.total()} cards."


KIND = GridCards()
