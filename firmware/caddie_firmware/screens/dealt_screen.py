"""What the screens of a dealt hand have in common. They draw only what is in a view."""

from caddie_engine.view import DRAW

from ..board import BACK, OK
from ..drivers import sound
from ..play.corrections import undo
from ..ui import cards, layout
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.dealt import DealtHand
    from caddie_engine.hand import Action

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.cards import Size
    from ..ui.screen import Screen


class DealtScreen(MatchScreen):
    private = False  # whether only the player in turn may look at this screen

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.dealt: DealtHand = self.session.hand  # type: ignore[assignment]
        self.seat = self.dealt.order.turn or 0
        self.view = self.dealt.view(self.seat if self.private else None)

    def woken(self) -> "Screen | None":
        """Anybody may have picked the device up."""
        return self.onward()

    def draw_pile(self, canvas: "Canvas", x: int, y: int, size: "Size", chosen: bool) -> None:
        if self.view.pile:
            canvas.add(cards.face, self.view.pile[-1], x, y, size, chosen)
        else:
            canvas.add(cards.gap, x, y, size, chosen)


class TurnScreen(DealtScreen):
    """A person's move. A card that has just come off the pile can go back, with BACK.

    If OK led here, and another OK would make a move for good, the cursor rests out of sight
    until an arrow brings it out.
    """

    private = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.hints: bool = app.settings["hints"]
        self._from_pile = self.session.journal.moves[-1:] == [("pile",)]
        self.resting = False

    def enter(self) -> None:
        move = self.chosen_move()
        self.resting = self.app.last_button == OK and bool(move) and self._is_for_good(move)

    def chosen_move(self) -> "Action":
        """What OK would now play, or () if the cursor is on no move."""
        raise NotImplementedError

    def _is_for_good(self, move: "Action") -> bool:
        after = self.session.levels[self.dealt.order.left_of(self.seat)]
        # A computer that plays next will not wait for Undo.
        return not self.dealt.surely_reveals_nothing(move) or (move == ("end",) and bool(after))

    def press(self, button: int) -> "Screen | None":
        if self.resting and button == OK:
            self.app.sound.play(sound.NO)
            return None
        if self.resting and button != BACK:
            self.resting = False
            if self.view.step != DRAW:  # there, left and right point at the stock and the pile
                return None
        if button != BACK or not self._from_pile:
            return super().press(button)
        undo(self.session)
        return self.before_drawing()

    def before_drawing(self) -> "Screen":
        """The screen on which the turn began."""
        raise NotImplementedError

    def hint(self) -> "Screen":
        from .hint import Hint

        return Hint(self)

    def point_at(self, move: "Action") -> None:
        """Put the cursor on a hint's move."""
        raise NotImplementedError

    def moves(self, verb: str) -> list[int]:
        """The places or columns that this verb may now be used on."""
        return [action[1] for action in self.view.actions if action[0] == verb]

    def draw_footer(self, canvas: "Canvas", ok: str) -> None:
        """With no `ok` the cursor is on the new card, where a double press must swap nothing."""
        back = "Put back" if self._from_pile else "Menu"
        if self.resting:
            layout.footer(canvas, back, "Choose", "◀▶")
        else:
            layout.footer(canvas, back, ok or "Swap in", "OK" if ok else "◀")
