"""A whole pack of physical cards, which each game then reads its own way."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from caddie_engine import cards, decks, games
from caddie_engine.games import Game

SPORTS, NINE = "sports", "nine"
BUILT_IN = (SPORTS, NINE, "jokers")
COLUMNS = {SPORTS: ("count", *decks.SPORTS, "bonus"), NINE: ("count", "value", "style")}

# A sports card's four numbers and 1 if it is Bonus; or a value and an index into cards.STYLES.
Face = tuple[int, ...]


@dataclass(frozen=True)
class Pack:
    kind: str
    counts: Counter[Face]

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def games(self) -> list[Game]:
        return [game for game in games.GAMES if (game is games.NINE) == (self.kind == NINE)]

    def faces(self) -> list[Face]:
        return sorted(self.counts.elements())

    def deck(self, game: Game) -> list[tuple[int, int]]:
        if self.kind == NINE:
            return sorted((cards.make(face[0], face[1]), n) for face, n in self.counts.items())
        return decks.from_faces(game, [(a, b, c, d, bool(e)) for a, b, c, d, e in self.faces()])

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(COLUMNS[self.kind])
        for (*numbers, mark), count in sorted(self.counts.items()):
            writer.writerow(
                [count, *numbers, (cards.STYLES if self.kind == NINE else ("no", "yes"))[mark]]
            )
        return text.getvalue()


def built_in(name: str) -> Pack:
    if name == SPORTS:
        return Pack(SPORTS, Counter(tuple(map(int, face)) for face in decks.sports_faces()))
    deck = decks.built_in(games.NINE, name)
    return Pack(NINE, Counter({(cards.number(card), cards.style(card)): n for card, n in deck}))
