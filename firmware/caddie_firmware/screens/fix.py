"""Fix: bringing the device back in step with the table."""

from caddie_engine.errors import RuleError
from caddie_engine.games import HIGHEST_TARGET, LINE_O, SCORE_PAD
from caddie_engine.match import LONGEST

from ..play import ending
from ..play.seating import latecomers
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
        session, match = self._session, self._session.match
        order, names = session.hand.order, session.names
        self.aside = words.progress(session)
        turns = session.game is not LINE_O and not session.match.over
        rows = []
        if turns and (order.turn is not None or session.mode == REAL):
            rows.append(Row("Set the dealer", self._dealer, names[order.dealer]))
        playing = turns and order.turn is not None and session.game is not SCORE_PAD
        if playing:
            rows.append(Row("Set the turn", self._turn, names[order.current()]))
        if (session.mode == REAL and session.index) or latecomers(session):
            rows.append(Row("Correct a score", self._correct))
        if playing:
            rows.append(Row("Count now", self._count))
        if not match.over and not session.counted:
            rows.append(Row("Deal again", self._deal_again))
        if not session.match.over and session.match.played:
            rows.append(Row("End the match", self._finish))
        if match.over or match.length:
            rows.append(Row("Play more hands", self._extend))
        if match.target:
            rows.append(Row("Target", self._target, str(match.target), verb="Change"))
        if "wins" in session.rules:
            best = "Lowest" if match.low_wins else "Highest"
            rows.append(Row("Winner", self._winner, best, verb="Change"))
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
        from .correct import Corrections

        return Corrections(self.app, self.here)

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
        return self._ask("Deal again?", text, self._session.next_hand)

    def _finish(self) -> "Screen":
        session = self._session
        last = words.hand(session, session.match.played - 1)
        text = f"The totals after {last} decide the match."
        return self._ask("End match?", text, lambda: ending.end_now(session))

    def _extend(self) -> "Screen":
        from ..ui.dial import AskNumber, Dial

        session, match = self._session, self._session.match

        def extend(hands: int) -> "Screen":
            ending.set_length(session, hands)
            return routes.match(self.app)

        try:
            ending.check_room(session)
        except RuleError as error:
            return routes.refusal(self.app, error, self.here)
        if match.target or "hands" not in session.rules:
            ending.go_on(session)
            return routes.match(self.app)
        least = match.played + 1
        dial = Dial(max(least, (match.length or 0) + 1), least, LONGEST, 3)
        text = f"How many {session.game.hand_name.lower()}s in all? Played: {match.played}."
        return AskNumber(self.app, "Play more", text, dial, extend, self.here)

    def _aim(self, target: int | None, low_wins: bool) -> "Screen":
        ending.set_aim(self._session, target, low_wins)
        return routes.match(self.app)

    def _target(self) -> "Screen":
        from ..ui.dial import AskNumber, Dial

        match = self._session.match
        dial = Dial(match.target or 1, 1, HIGHEST_TARGET, 10)
        text = "The match ends when anyone gets this far."
        return AskNumber(
            self.app, "Target", text, dial, lambda to: self._aim(to, match.low_wins), self.here
        )

    def _winner(self) -> "Screen":
        def chosen(low: int) -> "Screen":
            return self._aim(match.target, bool(low))

        match, labels = self._session.match, ["Highest total", "Lowest total"]
        return Choice(self.app, "Who wins?", labels, chosen, self.here, int(match.low_wins))
