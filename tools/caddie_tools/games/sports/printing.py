"""The sports' cards, and the picture on a sport's page of rules."""

import itertools
import math

from caddie_engine.game import Game

from ...decks.kind import Face
from ...printing import cards
from ...printing.pen import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, RED, TINTS, Pen, regular

_COLOURS = {"basketball": ORANGE, "baseball": RED, "football": BLUE, "golf": GREEN}
_NEAR = ((8, 3, 5, 2, 0), (4, 1, 7, 5, 1))


def colour(game: Game) -> str:
    """That of the number which it reads."""
    return _COLOURS[game.reads]


def picture(pen: Pen, game: Game) -> None:
    """The near cards make the bottom row, and any mystery card lies in the middle."""
    near, mystery = game.layout.near, game.layout.mystery
    places = [place for place in range(game.places) if place != mystery]
    across, down = len(near), math.ceil(len(places) / len(near))
    shown = dict(zip(near, itertools.cycle(_NEAR)))
    apart = 24 if mystery is None else 47
    with pen.at(-44, 0, scale=min(1, 2 / down, 84 / (apart * (across - 1) + 24))):
        for index, place in enumerate(reversed(places)):
            row, column = divmod(index, across)
            with pen.at(apart * ((across - 1) / 2 - column), 32 * (row - (down - 1) / 2)):
                cards.sample(pen, game, 0.34, shown.get(place))
        if mystery is not None:
            cards.sample(pen, game, 0.34, None)
    cards.stock_and_pile(pen, game, (9, 4, 6, 1, 0))


def back(pen: Pen) -> None:
    cards.back(pen, BLUE)


def face(pen: Pen, card: Face) -> None:
    basketball, baseball, football, golf, bonus = card
    pen.box(cards.FRAME, 3.5, "#fff7dc" if bonus else None, INK, 1.1 if bonus else 0.35)
    for turn in (0, 180):
        for x in (-21.2, 21.2):
            with pen.at(0, 0, turn), pen.at(x, 33.9):
                pen.disc(5.9, ORANGE)
                pen.number(basketball, 7, PAPER, room=8.4)
    with pen.at(0, 26):
        _diamond(pen, baseball)
    with pen.at(0, -2):
        _green(pen, golf)
    with pen.at(0, -27.5):
        _field(pen, football)
    for side in (-1, 1) * bonus:
        with pen.at(side * 21.6, 0, side * -90):
            pen.box((44, 9), 4.5, INK)
            pen.letters("BONUS", 5.4, PAPER)
            for x in (-16.8, 16.8):
                with pen.at(x, -0.2):
                    pen.shape(regular(5, 3.4, 1.45), GOLD)


def _diamond(pen: Pen, number: int) -> None:
    corners = regular(4, 12)
    pen.shape(corners, TINTS[RED], RED, 0.8)
    for x, y in corners:
        with pen.at(0.86 * x, 0.86 * y):
            pen.shape(regular(4, 1.7), RED)
    pen.number(number, 10.5, RED, room=11)


def _green(pen: Pen, number: int) -> None:
    pen.disc(14.2, GREEN)
    pen.disc(11.9, PAPER)
    for x, y in regular(28, 13.05):
        with pen.at(x, y):
            pen.disc(0.42, PAPER)
    pen.number(number, 16, GREEN)


def _field(pen: Pen, number: int) -> None:
    pen.box((27, 16), 0.8, TINTS[BLUE], BLUE, 0.8)
    for side in (-1, 1):
        with pen.at(side * 12.1, 0):
            pen.box((2.8, 16), 0.4, BLUE)
        pen.shape([(side * 8.2, -8), (side * 8.2, 8)], None, BLUE, 0.3)
        for x in range(-6, 7, 2):
            pen.shape([(x, side * 8), (x, side * 6.8)], None, BLUE, 0.3)
    pen.number(number, 10.5, BLUE, room=13.5)
