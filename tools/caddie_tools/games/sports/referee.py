"""A sport's cards and turns, as records spell them."""

from caddie_engine import cards
from caddie_engine.errors import require

from ...referee import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.dealt import DealtHand
    from caddie_engine.game import Game

    from ...referee.fields import Record

FIELDS = fields.OF_A_HAND
TURN = "(stock | pile) swap PLACE [call], or stock drop [call]"


def is_turn(verbs: list[str]) -> bool:
    """Whether these may follow the draw. A # stands for a number."""
    return verbs[:1] in (["swap#"], ["drop"]) and verbs[1:] in ([], ["call"])


def check_card(game: "Game", card: int) -> None:
    require(not cards.style(card), f"{game.title} cards have no styles")


def open_up(hand: "DealtHand", record: "Record") -> None:
    """No card is turned up before play."""
