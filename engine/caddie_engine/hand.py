"""What every hand in progress offers, whatever the game and whoever holds the cards."""

from . import scoring
from .errors import RuleError
from .turns import TurnOrder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .games import Game, Rules
    from .scoring import Count

    # A verb and its whole numbers, such as ("swap", 3).
    Action = tuple[Any, ...]
    # Lists, numbers, text and None only, so that it can be stored as JSON.
    Snapshot = dict[str, Any]


class Hand:
    def __init__(self, game: "Game", rules: "Rules", players: int, dealer: int) -> None:
        self.game = game
        self.rules = rules
        self.players = players
        self.order = TurnOrder(players, dealer, rules.get("last_turns") == "dealer")

    def apply(self, action: "Action") -> bool:
        """Make a move, or raise RuleError and change nothing.

        Returns whether the move revealed a card, and so can never be taken back.
        """
        verb = action[0] if action and isinstance(action[0], str) else ""
        numbers = action[1:]
        if self._verbs().get(verb) != len(numbers) or any(type(n) is not int for n in numbers):
            raise RuleError(f"{action} is not a move in {self.game.title}")
        return bool(getattr(self, "_on_" + verb)(*numbers))

    def counts(self) -> "list[Count] | None":
        """What each seat's cards add up to, or None while that is not yet known."""
        return None

    def scores(self) -> list[int] | None:
        """Each seat's score, or None while they are not yet known."""
        counts = self.counts()
        if counts is None:
            return None
        return scoring.scores(self.game, self.rules, counts, self.order.caller)

    def outcome(self) -> list[int] | None:
        """The scores that the table has been told of, which may yet change. Else None."""
        return self.scores()

    def rewind(self) -> "list[Action]":
        """Go back to before a real-card hand was counted. Returns the moves to make again."""
        raise NotImplementedError

    def snapshot(self) -> "Snapshot":
        raise NotImplementedError

    def restore(self, snapshot: "Snapshot") -> None:
        raise NotImplementedError

    def _verbs(self) -> dict[str, int]:
        """How many numbers each verb takes. The method `_on_VERB` carries it out."""
        raise NotImplementedError
