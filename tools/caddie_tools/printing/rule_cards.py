"""A page of rules for one game, with a picture of how its cards lie."""

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from caddie_engine.games import BASEBALL, BASKETBALL, FOOTBALL, GOLF, LINE_O, NINE, Game

from ..decks import pack
from . import cards, rule_text
from .pen import BLUE, GREEN, INK, ORANGE, PAPER, PLAIN, PURPLE, RED, TINTS, Pen

_COLOURS = {
    BASKETBALL: ORANGE,
    BASEBALL: RED,
    FOOTBALL: BLUE,
    GOLF: GREEN,
    LINE_O: PURPLE,
    NINE: GREEN,
}
_WIDTH, _TOP = 180, 126  # it fits both A4 and Letter
_TEXT = ParagraphStyle("rule", fontName=PLAIN, fontSize=4.2, leading=5.8, textColor=HexColor(INK))
_AIM = ParagraphStyle("aim", _TEXT, fontSize=4.8, leading=6.4, alignment=1)
_NOTE = ParagraphStyle("note", _AIM, fontSize=3, leading=4)
_NEAR = ((8, 3, 5, 2, 0), (4, 1, 7, 5, 1))


def draw(pen: Pen, game: Game) -> None:
    """The origin is the middle of the page."""
    colour = _COLOURS[game]
    with pen.at(0, _TOP - 12):
        pen.box((_WIDTH, 24), 5, colour)
        pen.letters(game.title.upper(), 14, PAPER)
    _write(pen, rule_text.aim(game), _AIM, -80, _TOP - 28, 160)
    with pen.at(0, 47):
        pen.box((_WIDTH, 70), 5, TINTS[colour])
        _picture(pen, game)
    y = 5.0
    for heading, text in rule_text.sections(game):
        with pen.at(-_WIDTH / 2 + 16, y - 3.4):
            pen.box((32, 8), 4, colour)
            pen.letters(heading.upper(), 4, PAPER, room=27)
        y -= max(8, _write(pen, text, _TEXT, -_WIDTH / 2 + 37, y, _WIDTH - 37)) + 4
    note = "For 2 to 12 players. † Card Caddie's own reading, where the printed rules leave a gap."
    _write(pen, note, _NOTE, -_WIDTH / 2, -_TOP + 2, _WIDTH)


def _write(pen: Pen, text: str, style: ParagraphStyle, x: float, top: float, width: float) -> float:
    paragraph = Paragraph(text, style)
    height = float(paragraph.wrap(width, 100)[1])
    paragraph.drawOn(pen.canvas, x, top - height)
    return height


def _card(pen: Pen, x: float, y: float, scale: float, kind: str, face: pack.Face | None) -> None:
    with pen.at(x, y, scale=scale):
        pen.box(cards.SIZE, 4, PAPER, INK, 0.5)
        if face:
            cards.face(pen, kind, face)
        else:
            cards.back(pen, kind)


def _picture(pen: Pen, game: Game) -> None:
    if game is LINE_O:
        for place, number in enumerate((3, 0, 5, 2, 6)):
            _card(pen, 34 * (place - 2), 4, 0.48, pack.SPORTS, (2 * place, place, place, number, 0))
        for x in (-68, -34):
            with pen.at(x, 3, scale=0.85):
                cards.cover(pen)
        pen.caption("Two are covered, and this line now waits for a 5.", -28, 4, INK)
        return
    kind = pack.NINE if game is NINE else pack.SPORTS
    if game is NINE:
        shown = {0: (7, 0), 3: (7, 0), 4: (-3, 0), 8: (10, 2)}
        for place in range(9):
            _card(
                pen,
                -62 + 16.5 * (place % 3),
                21.5 - 21.5 * (place // 3),
                0.23,
                kind,
                shown.get(place),
            )
    else:
        apart = 23.5 if game is BASKETBALL else 12
        for side, near in zip((-1, 1), _NEAR):
            _card(pen, -44 + side * apart, 16, 0.34, kind, None)
            _card(pen, -44 + side * apart, -16, 0.34, kind, near)
        if game is BASKETBALL:
            _card(pen, -44, 0, 0.34, kind, None)
    for x, label, face in (
        (24, "Stock", None),
        (62, "Pile", (7, 0) if game is NINE else (9, 4, 6, 1, 0)),
    ):
        _card(pen, x, 4, 0.5, kind, face)
        with pen.at(x, 0):
            pen.caption(label, -26, 4, INK)
