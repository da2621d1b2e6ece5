"""The score pad, for any other game: it has totals and a dealer, and no cards."""

from ...game import Game, Layout

_RULES = {"wins": "high", "until": "hands", "hands": 10, "target": 100}
SCORE_PAD = Game("pad", "Score pad", "Hand", Layout(0), _RULES, family="pad", choices={})
GAMES = (SCORE_PAD,)
