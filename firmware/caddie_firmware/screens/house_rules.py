"""A game's house rules, in the table's own words, with the rare ones last."""

from caddie_engine.games import CHOICES

from ..ui.arrows import cycle
from ..ui.dialogs import Message
from ..ui.lists import ListScreen, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from caddie_engine.games import Game, Rules

    from ..app import App
    from ..ui.screen import Screen, Step

# The rule, its label, a word for each of its CHOICES, and what they mean.
_RULES = (
    ("hands", "", (), "How many hands make a match, from 1 to 18."),
    (
        "scoring",
        "Scoring",
        ("Stroke", "Match play"),
        "Stroke: the lowest total wins.\nMatch play: the one best score wins each hole.",
    ),
    (
        "miss",
        "Missed call",
        ("Flat", "Cards too"),
        "Flat: a miss scores just the penalty.\nCards too: your cards count against you as well.",
    ),
    (
        "last_turns",
        "Last turns",
        ("To dealer", "Everyone"),
        "After a call, play goes on as far as the dealer, or everyone else gets one more turn.",
    ),
    (
        "bonus_decides",
        "Bonus in call",
        ("Yes", "No"),
        "Whether Bonus cards count when a call is judged. They score either way.",
    ),
    (
        "divide",
        "Divide by 4",
        ("Last", "First"),
        "Last: the call's 4 is divided along with the hand.\nFirst: it is won or lost whole.",
    ),
    (
        "remainder",
        "Part runs",
        ("Keep", "Drop"),
        "Keep: 11 scores 2.75 runs.\nDrop: 11 scores 2.",
    ),
    (
        "final_sweep",
        "Final sweep",
        ("No", "Yes"),
        "Yes: at the count, a column of three identical cards worth more than 0 scores 0.",
    ),
    (
        "runs",
        "Runs",
        ("No", "Yes"),
        "Yes: one call also covers the equal cards that come next in your line.",
    ),
)


class HouseRules(ListScreen):
    back_label = "Done"

    def __init__(
        self,
        app: "App",
        game: "Game",
        changes: "Rules",
        keep: "Callable[[Rules], None]",
        back: "Step",
    ) -> None:
        super().__init__(app, "House rules", back)
        self._game = game
        self._rules = game.rules(changes)
        self._shown = [rule for rule in _RULES if rule[0] in game.defaults]
        self._keep = keep

    def build(self) -> list[Row]:
        rows = []
        for name, label, values, _ in self._shown:
            value = self._rules[name]
            word = values[CHOICES[name].index(value)] if values else str(value)
            label = label or self._game.hand_name + "s"
            rows.append(Row(label, self._explain, word, self._change, "Explain"))
        return rows

    def _change(self, step: int) -> None:
        name, defaults = self._shown[self.cursor][0], self._game.defaults
        self._rules[name] = cycle(CHOICES[name], self._rules[name], step)
        self._keep({name: value for name, value in self._rules.items() if value != defaults[name]})

    def _explain(self) -> "Screen":
        return Message(
            self.app, self.rows[self.cursor].label, self._shown[self.cursor][3], self.here
        )
