"""What the screens of a dealt hand have in common. They see the hand only through a view."""

from ..ui import cards
from .match_screen import MatchScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.dealt import DealtHand

    from ..app import App
    from ..ui.canvas import Canvas
    from ..ui.cards import Size


class DealtScreen(MatchScreen):
    private = False  # whether only the player in turn may look at this screen

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        hand: DealtHand = self.session.hand  # type: ignore[assignment]
        self.seat = hand.order.turn or 0
        self.view = hand.view(self.seat if self.private else None)

    def moves(self, verb: str) -> list[int]:
        """The places or columns that this verb may now be used on."""
        return [action[1] for action in self.view.actions if action[0] == verb]

    def draw_pile(self, canvas: "Canvas", x: int, y: int, size: "Size", chosen: bool) -> None:
        if self.view.pile:
            cards.face(canvas, self.view.pile[-1], x, y, size, chosen)
        else:
            cards.gap(canvas, x, y, size, chosen)
