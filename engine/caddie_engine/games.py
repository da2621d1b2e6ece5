"""The six games as data, and the house rules that each one takes."""

from .errors import RuleError, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Rules = dict[str, Any]

MIN_PLAYERS = 2
MAX_PLAYERS = 12

# Every value that each house rule can take.
CHOICES: "dict[str, tuple[Any, ...]]" = {
    "hands": tuple(range(1, 19)),
    "scoring": ("stroke", "match"),
    "miss": ("flat", "cards"),
    "last_turns": ("dealer", "everyone"),
    "bonus_decides": (True, False),
    "divide": ("last", "first"),
    "remainder": ("keep", "drop"),
    "final_sweep": (False, True),
    "runs": (False, True),
    # The score pad's.
    "wins": ("high", "low"),
    "until": ("hands", "target"),
}
HIGHEST_TARGET = 9999


class Game:
    def __init__(
        self,
        key: str,
        title: str,
        hand_name: str,
        places: int,
        defaults: "Rules",
        *,
        low_wins: bool = False,
        call: str = "",
        stake: int = 0,
        bonus: int = 0,
        unit: int = 1,
    ) -> None:
        self.key = key
        self.title = title
        self.hand_name = hand_name
        self.places = places  # cards in front of each player
        self.defaults = defaults  # its house rules, as printed
        self.low_wins = low_wins
        self.call = call  # what a caller says; only the four sports have one
        self.stake = stake  # what a call wins or loses
        self.bonus = bonus  # what a Bonus card adds to a hand
        self.unit = unit  # scores are kept in these fractions of a point

    def rules(self, changes: "Rules | None" = None) -> "Rules":
        """A full set of house rules: the defaults, with `changes` checked and applied."""
        rules = dict(self.defaults)
        for name, value in (changes or {}).items():
            require(name in rules, f"{self.title} has no house rule '{name}'")
            # True equals 1, so a type must match as well as a value.
            if name == "target":
                fits = type(value) is int and 0 < value <= HIGHEST_TARGET
                require(fits, f"the target must be a whole number from 1 to {HIGHEST_TARGET}")
            elif type(value) is not type(rules[name]) or value not in CHOICES[name]:
                raise RuleError(f"the house rule '{name}' must be {_describe(CHOICES[name])}")
            rules[name] = value
        return rules


def _describe(choices: "tuple[Any, ...]") -> str:
    if len(choices) > 2:
        return f"a whole number from {choices[0]} to {choices[-1]}"
    return " or ".join([str(choice).lower() for choice in choices])


def _sport_rules(**own: object) -> "Rules":
    return dict(own, miss="flat", last_turns="dealer")


BASKETBALL = Game(
    "basketball", "Basketball", "Quarter", 5, _sport_rules(hands=4), call="BASKET", stake=6
)
BASEBALL = Game(
    "baseball",
    "Baseball",
    "Inning",
    4,
    _sport_rules(hands=9, divide="last", remainder="keep"),
    call="HOME RUN",
    stake=4,
    unit=4,
)
FOOTBALL = Game(
    "football",
    "Football",
    "Quarter",
    4,
    _sport_rules(hands=4, bonus_decides=True),
    call="TOUCHDOWN",
    stake=6,
    bonus=6,
)
GOLF = Game(
    "golf",
    "Golf",
    "Hole",
    4,
    _sport_rules(hands=9, scoring="stroke", bonus_decides=False),
    low_wins=True,
    call="HOLE IN ONE",
    stake=5,
    bonus=-1,
)
LINE_O = Game("line-o", "LINE-O", "Game", 5, {"runs": False})
NINE = Game(
    "nine",
    "Nine-card Golf",
    "Hole",
    9,
    {"hands": 9, "scoring": "stroke", "final_sweep": False},
    low_wins=True,
)

GAMES = (BASKETBALL, BASEBALL, FOOTBALL, GOLF, LINE_O, NINE)
# For any other game: it has totals and a dealer, and no cards.
SCORE_PAD = Game(
    "pad", "Score pad", "Hand", 0, {"wins": "high", "until": "hands", "hands": 10, "target": 100}
)
EVERYTHING = GAMES + (SCORE_PAD,)


def find(key: str, among: tuple[Game, ...] = GAMES) -> Game:
    for game in among:
        if game.key == key:
            return game
    raise RuleError("the game must be one of " + ", ".join([game.key for game in among]))


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RuleError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
