"""Hard in the sports: which card to take and where to put it, by one step of look-ahead."""

from ..view import DRAW, START
from . import tuning
from .odds import Odds, unseen, worth_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..decks import Deck
    from ..view import View
    from . import Decision


class SportsHard:
    def __init__(self, view: "View", deck: "Deck") -> None:
        self._view = view
        self._tuned = tuning.TUNED[view.game.key]
        self._odds = Odds(unseen(view, deck, view.pile), worth_in(view))

    def decide(self) -> "Decision":
        view = self._view
        if view.step == START:
            return ("look",), "Remember your two cards."
        loss, place = min([(self._cost_of_losing(at), at) for at in view.swappable()])
        if view.step == DRAW:
            return self._take(loss)
        assert view.held is not None
        worth = self._odds.worth(view.held)
        if ("drop",) in view.actions and self._keeps(worth) - loss <= -self._feeds(worth):
            return ("drop",), "It would not improve your hand."
        unknown = view.mine()[place] is None
        why = "It likely beats a card you have not seen." if unknown else "That is your worst card."
        return ("swap", place), why

    def _take(self, loss: int) -> "Decision":
        odds = self._odds
        draws = [max(self._keeps(w) - loss, -self._feeds(w)) * n for _, w, n in odds.kinds]
        offered = self._keeps(odds.worth(self._view.pile[-1])) - loss
        bias = odds.spread * self._tuned["pile"] // 100 * (self._view.caller is None)
        if offered + bias > sum(draws) // odds.total:
            return ("pile",), "It beats an average draw."
        return ("stock",), "A draw promises more."

    def _keeps(self, worth: int, later: str = "later") -> int:
        """A card's worth, and what replacing it on a later turn may add."""
        if self._view.caller is not None:
            return worth
        return worth + self._odds.gain_over(worth) * self._tuned[later] // 100

    def _feeds(self, worth: int) -> int:
        """What leaving this card on the pile gives the next player."""
        if len(self._view.still_to_play) == 1:
            return 0
        odds, tuned = self._odds, self._tuned
        helps = worth - odds.mean - odds.spread * tuned["scraps"] // 100
        return max(0, helps) * tuned["feeding"] // 100

    def _cost_of_losing(self, place: int) -> int:
        odds, card = self._odds, self._view.mine()[place]
        if card is not None:
            return self._keeps(odds.worth(card)) + self._feeds(odds.worth(card))
        curious = 0 if self._view.caller is not None else self._tuned["curious"]
        return self._keeps(odds.mean, "blind") - odds.spread * curious // 100
