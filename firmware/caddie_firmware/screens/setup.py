"""Set-up: Start, beside the game's last choices."""

from caddie_engine.errors import RuleError
from caddie_engine.games import LINE_O, NINE, SCORE_PAD
from caddie_engine.match import Match

from ..play.ending import house_rules
from ..play.seating import ARROWS, check_table
from ..play.session import BY_HAND, DEALT, REAL
from ..storage.decks import decks_for
from ..ui.arrows import cycle
from ..ui.dialogs import Message, Question
from ..ui.lists import ListScreen, Row
from . import routes, words
from .pace import pace_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.decks import Deck
    from caddie_engine.games import Game

    from ..app import App
    from ..play.session import Session
    from ..ui.screen import Screen, Step

_MODES = {REAL: "Real cards", DEALT: "I deal", BY_HAND: "I deal, you cover"}


class Setup(ListScreen):
    def __init__(self, app: "App", game: "Game", back: "Step") -> None:
        super().__init__(app, "Nine-card" if game is NINE else game.title, back)
        self.game = game
        if game is not LINE_O and game is not SCORE_PAD:
            self.aside = words.aim(game.low_wins)
        self.setup = app.settings.setup(game.key, for_people=game is SCORE_PAD)
        self._decks = [] if game is SCORE_PAD else decks_for(game, app.store)

    def build(self) -> list[Row]:
        setup = self.setup
        changed = len(setup["rules"])
        rows = [
            self.start_row(),
            Row("Cards", value=_MODES[setup["mode"]], change=self._change_mode),
            self.players_row(),
            Row("House rules", self._house_rules, f"{changed} changed" if changed else "standard"),
            pace_row(self.app.settings) if self.game is LINE_O else self.dealer_row(),
        ]
        if setup["mode"] != REAL and len(self._decks) > 1:
            rows.append(Row("Deck", value=self._deck()[1], change=self._change_deck))
        return rows + [Row("How to play", self._rules)]

    def start_row(self) -> Row:
        return Row("Start", self._check, verb="Start")

    def players_row(self) -> Row:
        names = self.setup["names"]
        return Row(f"{len(names)} players", self._players, " ".join(names))

    def dealer_row(self) -> Row:
        return Row("First dealer", value=self._dealer() or "Random", change=self._change_dealer)

    def as_for(self, session: "Session") -> "Setup":
        """For a rematch: the people, the rules and the cards of this match."""
        computers = {name: level for name, level in zip(session.names, session.levels) if level}
        choices = {"names": session.names, "computers": computers, "mode": session.mode}
        for key, _, deck in self._decks:
            if [(card, count) for card, count in deck] == session.deck and self._deck()[2] != deck:
                choices["deck"] = key
        self.keep(rules=house_rules(session), **choices)
        return self

    def keep(self, **choices: object) -> None:
        """Choices are saved as they are made, so that leaving the screen loses none."""
        self.setup.change(**choices)
        self.app.settings.change(players=self.setup["names"], computers=self.setup["computers"])

    def _modes(self) -> tuple[str, ...]:
        by_hand = self.game is LINE_O and len(self.setup["names"]) <= ARROWS
        return (REAL, DEALT, BY_HAND) if by_hand else (REAL, DEALT)

    def _nearest_mode(self) -> str:
        mode: str = self.setup["mode"]
        return mode if mode in self._modes() else DEALT

    def _change_mode(self, step: int) -> None:
        self.keep(mode=cycle(self._modes(), self._nearest_mode(), step))

    def _deck(self) -> "tuple[str, str, Deck]":
        chosen = [deck for deck in self._decks if deck[0] == self.setup["deck"]]
        return (chosen or self._decks)[0]

    def _change_deck(self, step: int) -> None:
        self.keep(deck=cycle(self._decks, self._deck(), step)[0])

    def _dealer(self) -> str:
        """A name, or none if the dealer is to be drawn."""
        name: str = self.setup["dealer"]
        return name if name in self.setup["names"] else ""

    def _change_dealer(self, step: int) -> None:
        self.setup.change(dealer=cycle([""] + self.setup["names"], self._dealer(), step))

    def _players(self) -> "Screen":
        from .players import Players

        return Players(self.app, self.game, self.setup.values, self._seat, self._seated)

    def _seat(self, names: list[str], computers: dict[str, str]) -> None:
        self.keep(names=names, computers=computers)

    def _why_i_must_deal(self) -> str:
        if self.setup["computers"] and self.setup["mode"] == REAL:
            return "Computer players cannot hold real cards."
        return (
            "" if self.setup["mode"] in self._modes() else "There are arrows for four players only."
        )

    def _seated(self) -> "Screen":
        why = self._why_i_must_deal()
        if not why:
            return self
        self.keep(mode=DEALT)
        return Message(
            self.app, "I will deal", why + " So I will deal, and do the rest.", self.here
        )

    def _house_rules(self) -> "Screen":
        from .house_rules import HouseRules

        changes = self.setup["rules"]
        return HouseRules(self.app, self.game, changes, lambda to: self.keep(rules=to), self.here)

    def _rules(self) -> "Screen":
        from .rules import rules_screen

        match = Match(self.game, self.game.rules(self.setup["rules"]), len(self.setup["names"]))
        return rules_screen(self.app, match, self.here)

    def _deal_instead(self) -> "Screen":
        self.keep(mode=DEALT)
        return self._check()

    def _cards(self) -> "Deck":
        return [] if self.setup["mode"] == REAL else self._deck()[2]

    def _check(self) -> "Screen":
        setup, app = self.setup, self.app
        why = self._why_i_must_deal()
        if why:
            text = why + " Shall I deal instead?"
            return Question(app, "I deal?", text, self._deal_instead, self.here)
        try:
            check_table(self.game, setup["mode"], self._cards(), len(setup["names"]))
        except RuleError as error:
            return routes.refusal(app, error, self.here)
        if not app.session or app.session.match.over:
            return self._start(app.shelf.aside)
        from .aside import make_room

        return make_room(app, self._start, self.here)

    def _start(self, aside: list[int]) -> "Screen":
        from ..play.new_table import new_table

        dealer = self.setup["names"].index(self._dealer()) if self._dealer() else None
        table = new_table(self.app.board, self.game, self.setup.values, self._cards(), dealer)
        self.app.shelf.start(table, aside)
        self.keep(dealer="")
        return routes.match(self.app)
