"""One card's face or back, or one LINE-O cover, drawn round the origin."""

from ..decks.pack import NINE, Face
from .pen import BLUE, GOLD, GREEN, INK, ORANGE, PAPER, PURPLE, RED, TINTS, Pen, regular

SIZE = (63.5, 88.9)  # poker
COVER = 27
_FRAME = (SIZE[0] - 6, SIZE[1] - 6)  # a white edge forgives a crooked cut
_STYLE_COLOURS = (None, RED, BLUE, PURPLE)


def face(pen: Pen, kind: str, card: Face) -> None:
    if kind == NINE:
        _nine(pen, *card)
    else:
        _sports(pen, *card)


def _sports(pen: Pen, basketball: int, baseball: int, football: int, golf: int, bonus: int) -> None:
    pen.box(_FRAME, 3.5, "#fff7dc" if bonus else None, INK, 1.1 if bonus else 0.35)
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


def _mark(pen: Pen, style: int, radius: float, colour: str) -> None:
    """The device's own marks for the three styles: a disc, a triangle and a square."""
    if style == 2:
        with pen.at(0, -0.12 * radius):
            pen.shape(regular(3, 1.25 * radius), colour, colour, radius / 7)
    elif style == 3:
        pen.box((1.8 * radius, 1.8 * radius), radius / 10, colour)
    else:
        pen.disc(radius, colour)


def _nine(pen: Pen, value: int, style: int) -> None:
    colour = _STYLE_COLOURS[style] or (GREEN if value < 5 else ORANGE)
    ink = PAPER if value < 0 else colour  # the cards that everyone wants are the dark ones
    pen.box(_FRAME, 3.5, colour if value < 0 else None, colour, 0.6)
    for turn in (0, 180):
        with pen.at(0, 0, turn):
            with pen.at(-20.6, 33.6):
                pen.number(value, 9, ink, room=11.5)
            with pen.at(21, 33.6):
                if style:
                    _mark(pen, style, 3.8, ink)
                else:
                    _flag(pen, ink)
    if style:
        _mark(pen, style, 21, ink)
        with pen.at(0, -4 if style == 2 else 0):
            pen.number(value, 16 if style == 2 else 23, colour if value < 0 else PAPER, room=30)
        return
    pen.disc(23, PAPER if value < 0 else TINTS[colour], ink, 0.9)
    for x, y in regular(36, 20.6):
        with pen.at(x, y):
            pen.disc(0.55, colour)
    pen.number(value, 26, colour, room=28)


def _flag(pen: Pen, colour: str) -> None:
    pen.shape([(-1.8, -4), (-1.8, 4.2)], None, colour, 0.7)
    pen.shape([(-1.8, 4.2), (3.8, 2.1), (-1.8, 0)], colour, colour, 0.3)
    pen.shape([(-3.8, -4.1), (0.6, -4.1)], None, colour, 0.9)


def back(pen: Pen, kind: str) -> None:
    """The same either way up, so that it gives nothing away."""
    colour = GREEN if kind == NINE else BLUE
    pen.box((SIZE[0] - 9, SIZE[1] - 9), 3, colour)
    pen.box((SIZE[0] - 12, SIZE[1] - 12), 2, None, PAPER, 0.4)
    for column in range(-7, 8):
        for row in range(-11, 12):
            if (column + row) % 2 == 0:
                with pen.at(3.2 * column, 3.2 * row):
                    pen.shape(regular(4, 1.7), None, TINTS[colour], 0.25)
    pen.disc(17.5, colour)
    pen.disc(16, PAPER)
    pen.shape(regular(4, 3, 1), colour)
    for turn in (0, 180):
        with pen.at(0, 0, turn), pen.at(0, 7):
            pen.letters("CADDIE", 5.4, colour)


def cover(pen: Pen) -> None:
    pen.box((COVER - 3, COVER - 3), 2.5, GREEN)
    pen.disc(9.6, None, PAPER, 0.7)
    pen.letters("LINE-O", 5, PAPER, room=15.5)
