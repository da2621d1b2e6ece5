"""What the screens of a dealt hand have in common. They draw only what is in a view."""

from ..board import BACK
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

    def draw_pile(self, canvas: "Canvas", x: int, y: int, size: "Size", chosen: bool) -> None:
        if self.view.pile:
            canvas.add(cards.face, self.view.pile[-1], x, y, size, chosen)
        else:
            canvas.add(cards.gap, x, y, size, chosen)


class TurnScreen(DealtScreen):
    """A person's move. A card that has just come off the pile can go back, with BACK."""

    private = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.hints: bool = app.settings["hints"]
        self._from_pile = self.session.journal.moves[-1:] == [("pile",)]

    def press(self, button: int) -> "Screen | None":
        if button != BACK or not self._from_pile:
            return super().press(button)
        self.session.journal.undo()
        self.session.save()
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
        layout.footer(canvas, back, ok or "Swap in", "OK" if ok else "◀")
