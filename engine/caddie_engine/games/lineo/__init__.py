"""LINE-O: numbers are called, and each player covers a line of cards in order."""

from ...game import Game, Layout

NUMBERS = 7  # 0 to 6
PILE_SIZE = 2 * NUMBERS
LINE_LENGTH = 5

LINE_O = Game(
    "line-o",
    "LINE-O",
    "Game",
    Layout(LINE_LENGTH, "in a line"),
    {"runs": False},
    family="lineo",
    choices={"runs": (False, True)},
    scored=False,
    reads="golf",
    set_aside=PILE_SIZE,
)
GAMES = (LINE_O,)
