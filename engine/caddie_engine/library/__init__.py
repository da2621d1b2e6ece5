"""The engine as a program wants it: whole matches, readable cards, and scores in points.

It holds no rule of any game. The firmware never loads it.
"""

from .calling import Caller, new_caller
from .card import Card
from .dealt_match import DealtMatch, new_match, restore_match
from .results import Result, score_hand
from .seat_view import SeatView, choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hand import Action
else:
    Action = tuple  # so that a program's annotations can name it

__all__ = (
    "Action",
    "Caller",
    "Card",
    "DealtMatch",
    "Result",
    "SeatView",
    "choose",
    "new_caller",
    "new_match",
    "restore_match",
    "score_hand",
)
