"""The score pad has no rules but how the match ends."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game import Game, Rules
    from ...words import HouseRule, Section

HOUSE_RULES: "list[HouseRule]" = []


def rules(game: "Game", rules: "Rules") -> "list[Section]":
    return [("Aim", ["Play your own game, and I keep score."])]
