"""LINE-O's covers, and the picture on its page of rules."""

from caddie_engine.game import Game

from ...printing import cards
from ...printing.pen import GREEN, INK, PAPER, PURPLE, Pen
from ..sports.printing import back, face

__all__ = ["back", "colour", "cover", "face", "picture"]


def colour(game: Game) -> str:
    return PURPLE


def picture(pen: Pen, game: Game) -> None:
    for place, number in enumerate((3, 0, 5, 2, 6)):
        with pen.at(34 * (place - 2), 4):
            cards.sample(pen, game, 0.48, (2 * place, place, place, number, 0))
    for x in (-68, -34):
        with pen.at(x, 3, scale=0.85):
            cover(pen)
    pen.caption("Two are covered, and this line now waits for a 5.", -28, 4, INK)


def cover(pen: Pen) -> None:
    pen.box((cards.COVER - 3, cards.COVER - 3), 2.5, GREEN)
    pen.disc(9.6, None, PAPER, 0.7)
    pen.letters("LINE-O", 5, PAPER, room=15.5)
