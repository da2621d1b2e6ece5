"""A whole pack of physical cards, which each game then reads its own way."""

import csv
import io
from collections import Counter
from dataclasses import dataclass

from caddie_engine import decks
from caddie_engine.game import Game
from caddie_engine.games import GAMES

from ..games import part
from .kind import Face, Kind

_KIND_OF: dict[Game, Kind] = {game: part(game, "pack").KIND for game in GAMES}
KINDS = tuple(dict.fromkeys(_KIND_OF.values()))
BUILT_IN = tuple(dict.fromkeys(name for game in GAMES for name in decks.names(game)))


def games_of(kind: Kind) -> list[Game]:
    return [game for game in GAMES if _KIND_OF[game] is kind]


@dataclass(frozen=True)
class Pack:
    kind: Kind
    counts: Counter[Face]

    @property
    def size(self) -> int:
        return self.counts.total()

    @property
    def games(self) -> list[Game]:
        return games_of(self.kind)

    def faces(self) -> list[Face]:
        return sorted(self.counts.elements())

    def deck(self, game: Game) -> list[tuple[int, int]]:
        return self.kind.deck(game, self.counts)

    def as_csv(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(self.kind.columns)
        for (*numbers, mark), count in sorted(self.counts.items()):
            writer.writerow([count, *numbers, self.kind.marks[mark]])
        return text.getvalue()


def built_in(name: str) -> Pack:
    game = next(game for game in GAMES if name in decks.names(game))
    return Pack(_KIND_OF[game], _KIND_OF[game].built_in(game, name))
