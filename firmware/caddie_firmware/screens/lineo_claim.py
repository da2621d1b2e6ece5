"""A shout of LINE-O with real cards: who, is it true, and has anyone else got it?"""

from caddie_engine import cards as deck
from caddie_engine.lineo import LINE_LENGTH, NUMBERS

from ..board import BACK, OK
from ..ui import cards, layout
from ..ui.arrows import across, clamp, downward
from ..ui.brush import MIDDLE
from ..ui.dialogs import Message, Question
from ..ui.lists import Choice
from . import routes, tunes, words
from .lineo_screen import LineOScreen
from .lineo_win import Win

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..app import App
    from ..storage.match_files import Saved
    from ..ui.canvas import Canvas
    from ..ui.screen import Screen, Step


def resume(app: "App", draft: "Saved") -> "Screen":
    return Check(app, draft["seat"], lambda: routes.match(app), draft["line"])


def pick_claimant(app: "App") -> "Screen":
    table = LineOScreen(app)
    seats = [seat for seat in range(len(table.names)) if seat not in table.hand.finished()]

    def chosen(index: int) -> "Screen":
        return _accept_or_check(table, seats[index], picker.here)

    picker = Choice(app, "Who has it?", [table.names[seat] for seat in seats], chosen, table.onward)
    return picker


def _accept_or_check(table: LineOScreen, seat: int, back: "Step") -> "Screen":
    def chosen(check: int) -> "Screen":
        if check:
            return Check(table.app, seat, choice.here)
        table.play(("accept", seat))
        return table.onward()

    choice = Choice(table.app, table.names[seat], ["Accept it", "Check the cards"], chosen, back)
    choice.aside = "LINE-O?"
    return choice


def after_claim(app: "App") -> "Screen":
    table = LineOScreen(app)
    hand = table.hand

    def close() -> "Screen":
        table.close()
        return Win(app)

    def menu() -> "Screen":
        return routes.menu(app)

    if hand.closed:
        return Win(app)
    screen: Choice | Question
    if hand.overtaken():
        screen = _offer_a_check(table, hand.overtaken()[0], menu)
    elif len(hand.finished()) == hand.players:
        screen = Choice(app, "All have it", ["See who was first"], lambda _: close(), menu)
    else:
        have = layout.fit(words.names(table.session, hand.winners()), 85)
        text = f"LINE-O: {have}\nDoes anyone else have it?"
        screen = Question(app, "Anyone else?", text, lambda: pick_claimant(app), close, menu)
    screen.back_label = "Menu"
    return screen


def _offer_a_check(table: LineOScreen, seat: int, back: "Step") -> Question:
    def check() -> "Screen":
        return Check(table.app, seat, table.onward)

    def waive() -> "Screen":
        table.play(("waive", seat))
        return table.onward()

    hand, name = table.hand, table.names[seat]
    first = hand.winners()[0]
    text = (
        f"{table.names[first]} had it on call {hand.covered_on[first]}.\n"
        f"{name} claimed on call {hand.covered_on[seat]}.\nCheck {name}'s cards too?"
    )
    return Question(table.app, "Who was first?", text, check, waive, back)


class Check(LineOScreen):
    """The claimant's five cards, in order."""

    repeats = True

    def __init__(self, app: "App", seat: int, back: "Step", line: "Sequence[int]" = ()) -> None:
        super().__init__(app)
        self._seat = seat
        self._back = back
        self._line = list(line) + [NUMBERS // 2]  # the cards reached so far
        self._cursor = len(line)

    def press(self, button: int) -> "Screen | None":
        if button == BACK and not self._cursor:
            return self._back()
        if button == OK and self._cursor == LINE_LENGTH - 1:
            return self._verdict()
        self._line[self._cursor] = (self._line[self._cursor] - downward(button)) % NUMBERS
        step = across(button) + (button == OK) - (button == BACK)
        self._cursor = clamp(self._cursor + step, 0, LINE_LENGTH - 1)
        if self._cursor == len(self._line):
            self._line.append(NUMBERS // 2)
        if step:
            line = self._line[: self._cursor]
            draft = {"on": "claim", "seat": self._seat, "line": line}
            self.session.keep_draft(draft if line else None)
        return None

    def _verdict(self) -> "Screen":
        name, line = self.names[self._seat], self._line
        covered, used = self.hand.check(line)
        cards_text = f"{name}: " + " ".join([str(number) for number in line])
        if covered == LINE_LENGTH:
            self.play(("claim", self._seat) + tuple(line), tunes.tune(self.game, tunes.MADE))
            text = f"{cards_text}\nComplete on call {used}."
            if self._seat not in self.hand.winners():
                first = self.hand.winners()[0]
                text += f"\nBut {self.names[first]} had it on {self.hand.covered_on[first]}."
            return Message(self.app, "It is good!", text, self.onward)
        if self._seat in self.hand.unchecked:
            self.session.play(("withdraw", self._seat))
        self.session.keep_draft(None)
        self.app.sound.play(tunes.tune(self.game, tunes.MISSED))
        text = f"{cards_text}\nStuck at card {covered + 1}.\nIt still needs a {line[covered]}."
        return Message(self.app, "Not yet", text, self.onward)

    def draw(self, canvas: "Canvas") -> None:
        canvas.text(f"{self.names[self._seat]}'s cards, in order", 0, 0)
        for place in range(LINE_LENGTH):
            x = 3 + 25 * place
            if place < len(self._line):
                card = deck.make(self._line[place])
                canvas.add(cards.face, card, x, 18, cards.BIG, place == self._cursor)
            else:
                canvas.add(cards.back, x, 18, cards.BIG, False)
        canvas.text("▲", 13 + 25 * self._cursor, 8, MIDDLE)
        canvas.text("▼", 13 + 25 * self._cursor, 46, MIDDLE)
        layout.footer(
            canvas, "Go back", "Check" if self._cursor == LINE_LENGTH - 1 else "Next card"
        )
