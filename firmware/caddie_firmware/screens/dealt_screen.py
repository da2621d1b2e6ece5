"""What the screens of a dealt hand have in common. They draw only what is in a view."""

from ..ui import cards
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
        self.hints: bool = app.settings["hints"]

    def hint(self) -> "Screen":
        from .hint import Hint

        return Hint(self)

    def point_at(self, move: "Action") -> None:
        """Put the cursor on a hint's move."""
        raise NotImplementedError

    def moves(self, verb: str) -> list[int]:
        """The places or columns that this verb may now be used on."""
        return [action[1] for action in self.view.actions if action[0] == verb]

    def may_put_back(self) -> bool:
        """Whether the card in hand has just come off the pile, and so can go back."""
        return self.session.journal.moves[-1:] == [("pile",)]

    def draw_pile(self, canvas: "Canvas", x: int, y: int, size: "Size", chosen: bool) -> None:
        if self.view.pile:
            cards.face(canvas, self.view.pile[-1], x, y, size, chosen)
        else:
            cards.gap(canvas, x, y, size, chosen)
