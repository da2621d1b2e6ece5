"""Turns as records spell them, such as "stock drop flip 4 sweep 1"."""

from caddie_engine.errors import require

from ..games import part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.game import Game
    from caddie_engine.hand import Action


def parse_turn(game: "Game", text: object) -> "list[Action]":
    """The engine's actions for one whole turn."""
    family = part(game, "referee")
    why = "a turn must read " + family.TURN
    actions: list[Action] = []
    for word in text.split() if isinstance(text, str) else ():
        if actions and len(word) < 4 and all(digit in "0123456789" for digit in word):
            actions[-1] += (int(word),)
        else:
            actions.append((word,))

    # The engine judges each move, so only the shape of the whole is checked here.
    verbs = [action[0] + "#" * (len(action) - 1) for action in actions]
    require(verbs[:1] in (["stock"], ["pile"]) and "#" not in str(text), why)
    require(family.is_turn(verbs[1:]), why)
    return actions if verbs[-1] == "call" else actions + [("end",)]
