"""Computer players. Each is a function of what one seat may know, and remembers nothing.

So a power cut cannot change what one does, and Hard's choice can be offered as a hint. They
use integers alone, and decide alike on CPython and MicroPython.
"""

from ..errors import require
from ..games import NINE
from ..view import FINISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..decks import Deck
    from ..hand import Action
    from ..match import Match
    from ..view import View

    # A move, and why. Hard's weighing is no fact, so each sentence of a reason is checked
    # against the position before it is given. None names a card that is face down.
    Decision = tuple[Action, str]

EASY, NORMAL, HARD = LEVELS = ("easy", "normal", "hard")
THUMB = "thumb"  # the yardstick that the others are measured against


def decide(level: str, view: "View", deck: "Deck", match: "Match | None" = None) -> "Decision":
    """The next move of the seat whose view this is. The totals of `match` sway Hard's calls."""
    require(level in LEVELS or level == THUMB, f"there is no level '{level}'")
    require(view.actions, "it is not this seat's turn")
    if level == HARD and view.game is NINE:
        from .nine_hard import NineHard

        return NineHard(view, deck).decide()
    if level == HARD and view.step == FINISH:
        from .sports_call import Call

        return Call(view, deck, match).decide()
    if level == HARD:
        from .sports_hard import SportsHard

        return SportsHard(view, deck).decide()
    from . import thumb

    return (thumb.nine if view.game is NINE else thumb.sports)(level, view, deck), ""
