"""What the screens of a match in progress have in common."""

from ..board import BACK
from ..drivers import sound
from ..ui.screen import Screen
from . import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.hand import Action

    from ..app import App
    from ..play.session import Session


def session_of(app: "App") -> "Session":
    assert app.session is not None
    return app.session


class MatchScreen(Screen):
    """BACK opens the menu, and every other button goes to `handle`."""

    stands_alone = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.session = session_of(app)
        self.game = self.session.game
        self.names = self.session.names

    def press(self, button: int) -> "Screen | None":
        return routes.menu(self.app) if button == BACK else self.handle(button)

    def handle(self, button: int) -> "Screen | None":
        raise NotImplementedError

    def leads_to(self) -> list[str]:
        return routes.ahead(self.session)

    def play(self, move: "Action", tune: "sound.Tune" = sound.DONE, final: bool = False) -> None:
        """Make a move, and announce a call or a last turn if it brings one."""
        order = self.session.hand.order
        caller, turn = order.caller, order.turn
        self.session.play(move, final)
        last_turn = ("last turn",) if order.still_to_play() and order.turn != turn else ()
        if caller is None and order.caller is not None:
            call = (self.game.key,) + sound.BREATH if self.game.call else sound.CALL + sound.BREATH
            self.app.sound.play(sound.CALL, call + last_turn)
        elif tune or last_turn:
            self.app.sound.play(tune, last_turn)

    def onward(self) -> "Screen":
        """The screen for the match as it now stands."""
        return routes.match(self.app)
