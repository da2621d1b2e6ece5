"""Hard's constants, in percent, found by self-play. `python -m caddie_dev.tune` searches on.

Those marked * are in percent of the spread of the unseen cards, so they carry over to any deck.
"""

_NINE = {
    "later": 140,  # a face-up card's promise, in draws
    "hidden": 126,  # * a face-down card's promise
    "pair": 210,  # the chance of completing a pair, for each chance in seven draws
    "single": -13,  # the same for a column with one card up
    "mixed": -22,  # and with two that differ
    "half_way": 291,  # of a turn: when half of a promise has been kept
    "pace": 226,  # of a turn: what a rival takes for each face-down card
    "rush": 114,  # of a turn: what we would take, in a hurry
    "lag": 151,  # of a turn: how much longer the rivals get
    "out": -75,  # * a bias towards going out
    "flip": 93,  # * what it is worth to turn a card up
    "scraps": 35,  # *
    "feeding": 34,
    "blind_feeding": 36,  # * what throwing a face-down card gives the next player
    "pile": 8,  # *
}
TUNED = {"nine": _NINE}
