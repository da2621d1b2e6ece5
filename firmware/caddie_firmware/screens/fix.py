"""Fix: bringing the device back in step with the table."""

from caddie_engine.errors import RuleError
from caddie_engine.games import LINE_O, SCORE_PAD
from caddie_engine.match import LONGEST

from ..play.session import REAL
from ..ui.dialogs import Question
from ..ui.lists import Choice, ListScreen, Row
from . import routes, words
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from caddie_engine.hand import Action

    from ..app import App
    from ..ui.screen import Screen, Step


class Fix(ListScreen):
    def __init__(self, app: "App", back: "Step") -> None:
        super().__init__(app, "Fix", back)
        self._session = session_of(app)

    def build(self) -> list[Row]:
        session = self._session
        order, names = session.hand.order, session.names
        turns = session.game is not LINE_O and not session.match.over
        rows = []
        if turns and (order.turn is not None or session.mode == REAL):
            rows.append(Row("Set the dealer", self._dealer, names[order.dealer]))
        playing = turns and order.turn is not None and session.game is not SCORE_PAD
        if playing:
            rows.append(Row("Set the turn", self._turn, names[order.current()]))
        if session.mode == REAL and session.match.played:
            rows.append(Row("Correct a score", self._correct))
        if playing:
            rows.append(Row("Count now", self._count))
        if not session.match.over:
            rows.append(Row("Deal again", self._deal_again))
        if not session.match.over and session.match.played:
            rows.append(Row("End the match", self._finish))
        if session.match.over or session.match.length:
            rows.append(Row("Play more hands", self._extend))
        return rows or [Row("Nothing to fix")]

    def _play(self, move: "Action") -> "Screen":
        try:
            self._session.play(move)
        except RuleError as error:
            return routes.refusal(self.app, error, self.here)
        return routes.match(self.app)

    def _pick_seat(self, title: str, verb: str, seat: int) -> "Screen":
        names = self._session.names
        return Choice(self.app, title, names, lambda to: self._play((verb, to)), self.here, seat)

    def _dealer(self) -> "Screen":
        return self._pick_seat("Who deals?", "dealer", self._session.hand.order.dealer)

    def _turn(self) -> "Screen":
        return self._pick_seat("Whose turn?", "turn", self._session.hand.order.current())

    def _correct(self) -> "Screen":
        from .correct import pick_hand

        return pick_hand(self.app, self.here)

    def _count(self) -> "Screen":
        caller = self._session.hand.order.caller
        if self._session.mode == REAL:
            return self._play(("count",) if caller is None else ("caller", caller))
        text = "All cards are shown and counted as they stand, with no caller."
        return Question(self.app, "Count now?", text, lambda: self._play(("count",)), self.here)

    def _ask(self, title: str, text: str, act: "Callable[[], None]") -> "Screen":
        def agreed() -> "Screen":
            act()
            return routes.match(self.app)

        return Question(self.app, title, text, agreed, self.here)

    def _deal_again(self) -> "Screen":
        text = f"{words.hand(self._session)} starts afresh. Earlier scores stand."
        return self._ask("Deal again?", text, self._session.deal_again)

    def _finish(self) -> "Screen":
        session = self._session
        last = words.hand(session, session.match.played - 1)
        text = f"The totals after {last} decide the match."
        return self._ask("End match?", text, lambda: session.set_length(session.match.played))

    def _extend(self) -> "Screen":
        from ..ui.dial import AskNumber, Dial

        session, match = self._session, self._session.match

        def extend(hands: int | None) -> "Screen":
            session.set_length(hands)
            return routes.match(self.app)

        if session.game is LINE_O:
            return extend(None)
        least = match.played + 1
        dial = Dial(max(least, (match.length or 0) + 1), least, max(least, LONGEST), 3)
        text = f"How many {session.game.hand_name.lower()}s in all? Played: {match.played}."
        return AskNumber(self.app, "Play more", text, dial, extend, self.here)
