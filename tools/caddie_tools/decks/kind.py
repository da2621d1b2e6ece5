"""A kind of physical card. A family's `pack` part says which one its games are played with."""

from abc import ABC, abstractmethod
from collections import Counter

from caddie_engine.game import Game

# A card's numbers, and then its mark as an index into `Kind.marks`.
Face = tuple[int, ...]


class Kind(ABC):
    """A row of its CSV has a count, some numbers and a mark. Only the numbers must be there."""

    name: str
    numbers: dict[str, tuple[int, int]]  # each one's column, and its lowest and highest
    mark: str  # its column
    marks: tuple[str, ...]  # as they are exported
    mark_pattern: str  # what gives that column away, under a heading that we do not know
    other_headings: dict[str, list[set[str]]]  # for a column, in groups with the likeliest first

    @property
    def columns(self) -> tuple[str, ...]:
        return "count", *self.numbers, self.mark

    @abstractmethod
    def read_mark(self, cell: str) -> int:
        """Raises DeckError if it is not one."""

    @abstractmethod
    def built_in(self, game: Game, name: str) -> Counter[Face]: ...

    @abstractmethod
    def deck(self, game: Game, counts: Counter[Face]) -> list[tuple[int, int]]:
        """The cards as this game sees them."""

    @abstractmethod
    def describe(self, counts: Counter[Face]) -> str: ...
