"""Calling LINE-O, for players who hold real cards."""

from .. import cards, decks, games
from ..dealing import start_hand
from ..errors import require
from ..game import MIN_PLAYERS
from . import given

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..game import Game, Rules


class Caller:
    """The calls of one game of LINE-O, from `new_caller`."""

    def __init__(self, game: "Game", rules: "Rules", seed: str) -> None:
        self.seed = seed
        self._hand: Any = start_hand(game, rules, MIN_PLAYERS, 0, None, seed + "/1")
        self._highest = max([cards.number(card) for card, _ in decks.built_in(game)])

    @property
    def calls(self) -> list[int]:
        """The numbers that have been called, in order."""
        return [self._hand.call(at) for at in range(self._hand.called)]

    def call(self) -> int:
        """Call the next number. The pile is shuffled again whenever it runs out."""
        self._hand.apply(("next",))
        number: int = self._hand.call(self._hand.called - 1)
        return number

    def covered(self, line: "Sequence[int]") -> int:
        """How many of a line's five numbers the calls so far have covered."""
        return self._check(line)[0]

    def complete_on(self, line: "Sequence[int]") -> int | None:
        """The call, counting from 1, that completed this line, or None. The earliest line wins."""
        covered, used = self._check(line)
        return used if covered == len(line) else None

    def __repr__(self) -> str:
        return f"<{self._hand.game.title}, called {self.calls}>"

    def _check(self, line: object) -> tuple[int, int]:
        numbers, length = given.listed(line, "a line"), self._hand.game.places
        require(len(numbers) == length, f"a line has {length} numbers, not {len(numbers)}")
        numbers = [given.whole(each, 0, self._highest, "a line's number") for each in numbers]
        found: tuple[int, int] = self._hand.check(numbers)
        return found


def new_caller(seed: int | str | None = None, rules: "Rules | None" = None) -> Caller:
    """Start calling a game of LINE-O. The same seed gives the same calls."""
    game = games.find("line-o")
    return Caller(game, given.rules(game, rules), given.seed(seed))
