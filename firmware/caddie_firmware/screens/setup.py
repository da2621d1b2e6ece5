"""Set-up: Start, beside the game's last choices."""

from caddie_engine import decks
from caddie_engine.games import LINE_O, NINE

from ..play.session import BY_HAND, DEALT, REAL
from ..ui.arrows import cycle
from ..ui.dialogs import Question
from ..ui.lists import ListScreen, Row
from . import routes, words
from .pace import pace_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from caddie_engine.games import Game

    from ..app import App
    from ..ui.screen import Screen, Step

_MODES = {REAL: "Real cards", DEALT: "I deal", BY_HAND: "I deal, you cover"}
_DECKS = {"nine": "Standard", "jokers": "Two packs"}
_ARROWS = 4  # one for each player who covers by hand


def title(game: "Game") -> str:
    return "Nine-card" if game is NINE else game.title


def ask_before_losing(
    app: "App", heading: str, go: "Callable[[], Screen]", back: "Step"
) -> "Screen":
    old = app.session
    if old is None or old.match.over:
        return go()
    text = f"Your {old.game.title} match, at {words.hand(old)}, will be lost. Go on anyway?"
    return Question(app, heading, text, go, back)


class Setup(ListScreen):
    def __init__(self, app: "App", game: "Game", back: "Step") -> None:
        super().__init__(app, title(game), back)
        self._game = game
        self._setup = app.settings.setup(game.key)
        self._dealer: int | None = None  # drawn at random

    def build(self) -> list[Row]:
        setup, game = self._setup, self._game
        names = setup["names"]
        if setup["mode"] not in self._modes():
            setup.change(mode=DEALT)
        if self._dealer is not None and self._dealer >= len(names):
            self._dealer = None
        changed = len(setup["rules"])
        rows = [
            Row("Start", self._ask_to_start, verb="Start"),
            Row("Cards", value=_MODES[setup["mode"]], change=self._change_mode),
            Row(f"{len(names)} players", self._players, " ".join(names)),
            Row("House rules", self._house_rules, f"{changed} changed" if changed else "standard"),
        ]
        if game is LINE_O:
            rows.append(pace_row(self.app.settings))
        else:
            dealer = "Random" if self._dealer is None else names[self._dealer]
            rows.append(Row("First dealer", value=dealer, change=self._change_dealer))
        if setup["mode"] != REAL and len(decks.names(game)) > 1:
            rows.append(Row("Deck", value=_DECKS[self._deck()], change=self._change_deck))
        return rows + [Row("How to play", self._rules)]

    def _modes(self) -> tuple[str, ...]:
        by_hand = self._game is LINE_O and len(self._setup["names"]) <= _ARROWS
        return (REAL, DEALT, BY_HAND) if by_hand else (REAL, DEALT)

    def _keep(self, **choices: object) -> None:
        """Choices are saved as they are made, so that leaving the screen loses none."""
        self._setup.change(**choices)
        self.app.settings.change(players=self._setup["names"], computers=self._setup["computers"])

    def _change_mode(self, step: int) -> None:
        self._keep(mode=cycle(self._modes(), self._setup["mode"], step))

    def _deck(self) -> str:
        return str(self._setup["deck"] or decks.names(self._game)[0])

    def _change_deck(self, step: int) -> None:
        self._keep(deck=cycle(decks.names(self._game), self._deck(), step))

    def _change_dealer(self, step: int) -> None:
        seats: list[int | None] = [None]
        self._dealer = cycle(seats + list(range(len(self._setup["names"]))), self._dealer, step)

    def _players(self) -> "Screen":
        from .players import Players

        return Players(self.app, self._game, self._setup.values, self._seat, self.here)

    def _seat(self, names: list[str], computers: dict[str, str]) -> None:
        needs_a_dealer = computers and self._setup["mode"] == REAL
        self._keep(
            names=names, computers=computers, mode=DEALT if needs_a_dealer else self._setup["mode"]
        )

    def _house_rules(self) -> "Screen":
        from .house_rules import HouseRules

        changes = self._setup["rules"]
        return HouseRules(self.app, self._game, changes, lambda to: self._keep(rules=to), self.here)

    def _rules(self) -> "Screen":
        from .rules import rules_screen

        return rules_screen(self.app, self._game, self._game.rules(self._setup["rules"]), self.here)

    def _deal_instead(self) -> "Screen":
        self._keep(mode=DEALT)
        return self._ask_to_start()

    def _ask_to_start(self) -> "Screen":
        if self._setup["computers"] and self._setup["mode"] == REAL:
            text = "Computer players cannot hold real cards. Shall I deal instead?"
            return Question(self.app, "I deal?", text, self._deal_instead, self.here)
        return ask_before_losing(self.app, "New match?", self._start, self.here)

    def _start(self) -> "Screen":
        self._keep()
        self.app.start_match(self._game, dict(self._setup.values, dealer=self._dealer))
        return routes.match(self.app)
