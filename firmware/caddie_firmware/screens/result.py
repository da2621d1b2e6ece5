"""A hand's scores with their working, before they are written down."""

from caddie_engine import scoring

from ..art.large import FONT as LARGE
from ..art.small import FONT as SMALL
from ..board import BACK, OK
from ..play.session import REAL
from ..ui import layout
from ..ui.arrows import downward
from ..ui.brush import END, WIDTH
from ..ui.screen import Screen
from . import routes, tunes, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.games import Game, Rules
    from caddie_engine.real import RealHand

    from ..app import App
    from ..ui.canvas import Canvas
    from .counting import Counting

_ROOM = 83


def working(game: "Game", rules: "Rules", terms: tuple[int, int, int]) -> str:
    """Such as "22 +6 = 28", or just the score if there is no sum to show."""
    numbers, bonus, call = terms
    score = words.points(game, scoring.score(game, rules, terms))
    if not game.low_wins and call:
        numbers, bonus = numbers + bonus, 0  # the hand, as the call was judged
    penalty_alone = call and not numbers and (game.low_wins or call < 0)
    parts = [call, bonus] if penalty_alone else [numbers, call, bonus]
    sum_text = " ".join([str(parts[0])] + [f"{part:+}" for part in parts[1:] if part])
    if rules.get("divide") == "first" and call:
        sum_text = f"{numbers}÷4 {call:+}" if numbers else sum_text
    elif "divide" in rules:
        sum_text = f"({sum_text})÷4" if " " in sum_text else sum_text + "÷4"
    return score if sum_text == score else f"{sum_text} = {score}"


def _squeezed(lead: str, sum_text: str) -> str:
    fits = SMALL.width(lead + sum_text) <= _ROOM
    return lead + (sum_text if fits else sum_text.replace(" ", ""))


class Result(Screen):
    def __init__(self, app: "App", counting: "Counting") -> None:
        super().__init__(app)
        self._counting = counting
        self._session = counting.session
        hand: RealHand = counting.hand  # type: ignore[assignment]
        game, rules, counts = hand.game, hand.rules, hand.counts()
        assert counts is not None
        ended_by = hand.order.caller  # in Nine-card Golf, that decides only the tune
        self._caller = ended_by if game.call else None
        self._made = (
            None if ended_by is None else scoring.call_is_made(game, rules, counts, ended_by)
        )
        terms = scoring.workings(game, rules, counts, self._caller)
        self._lines = [_squeezed("", working(game, rules, each)) for each in terms]
        if self._caller is not None and terms[self._caller][0] == 0 != counts[self._caller][0]:
            # The call's score has replaced the cards, and the table wants to see why.
            had = f"had {scoring.judged(game, rules, counts[self._caller])}: "
            self._lines[self._caller] = _squeezed(had, self._lines[self._caller])
        self._top = layout.scrolled(0, self._caller or 0)

    def announced(self) -> "Result":
        """Play the tune for the call, as the table first learns how it went."""
        if self._made is not None:
            occasion = tunes.MADE if self._made else tunes.MISSED
            self.app.sound.play(tunes.tune(self._session.game, occasion))
        return self

    def press(self, button: int) -> "Screen | None":
        if button == OK:
            return self._counting.confirm()
        if button != BACK:
            self._top = layout.paged(self._top, downward(button), len(self._lines))
            return None
        if self._session.mode != REAL:
            return routes.menu(self.app)
        from .real_entry import Entry

        return Entry(self.app, self._counting)

    def leads_to(self) -> list[str]:
        return ["winner"] if self._session.mode == REAL else ["standings", "winner"]

    def draw(self, canvas: "Canvas") -> None:
        names = self._counting.names
        if self._caller is None:
            layout.title(canvas, words.hand(self._session, self._counting.index), "scores")
        else:
            canvas.text("MADE!" if self._made else "MISSED", 0, 0, font=LARGE)
            canvas.text(names[self._caller] + "'s", WIDTH, 0, END)
            canvas.text(self._session.game.call, WIDTH, 8, END)
        for seat, y in zip(range(self._top, len(names)), layout.ROWS):
            layout.pill(canvas, names[seat], 2, y, chosen=seat == self._caller)
            canvas.text(self._lines[seat], WIDTH - 4, y, END)
        layout.scrollbar(canvas, self._top, len(names))
        layout.footer(canvas, "Change" if self._session.mode == REAL else "Menu", "Confirm")
