"""Turns as records spell them, such as "stock drop flip 4 sweep 1"."""

from caddie_engine.errors import require
from caddie_engine.games import NINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game
    from caddie_engine.hand import Action

_SPORTS_FORM = "(stock | pile) swap PLACE [call], or stock drop [call]"
_NINE_FORM = "(stock | pile) (swap PLACE | drop flip PLACE) [sweep COLUMN]..."


def parse_turn(game: "Game", text: object) -> "list[Action]":
    """The engine's actions for one whole turn."""
    why = "a turn must read " + (_NINE_FORM if game is NINE else _SPORTS_FORM)
    actions: list[Action] = []
    for word in text.split() if isinstance(text, str) else ():
        if actions and len(word) < 4 and all(digit in "0123456789" for digit in word):
            actions[-1] += (int(word),)
        else:
            actions.append((word,))

    # The engine judges each move, so only the shape of the whole is checked here.
    verbs = [action[0] + "#" * (len(action) - 1) for action in actions]
    require(verbs[:1] in (["stock"], ["pile"]) and "#" not in str(text), why)
    if game is NINE:
        while verbs[-1] == "sweep#":
            verbs.pop()
        require(verbs[1:] in (["swap#"], ["drop", "flip#"]), why)
    else:
        require(verbs[1:2] in (["swap#"], ["drop"]) and verbs[2:] in ([], ["call"]), why)
    return actions if verbs[-1] == "call" else actions + [("end",)]
