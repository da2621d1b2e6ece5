"""Golf on a grid: cards are turned up one by one, and a matching column can be swept away."""

from ...game import Game, Layout

_THREE_BY_THREE = Layout(
    9,
    "in three rows of three",
    "top left,top middle,top right,middle left,centre,middle right,"
    "bottom left,bottom middle,bottom right",
    columns=((0, 3, 6), (1, 4, 7), (2, 5, 8)),
)
NINE = Game(
    "nine",
    "Nine-card Golf",
    "Hole",
    _THREE_BY_THREE,
    {"hands": 9, "scoring": "stroke", "final_sweep": False},
    family="grid",
    choices={"final_sweep": (False, True)},
    short_title="Nine-card",
    low_wins=True,
    usual=(15, -6, 2),
)
GAMES = (NINE,)
