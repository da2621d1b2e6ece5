"""The total that a newcomer starts on."""

from ..play import seating
from ..play.corrections import correct_start
from ..ui.dial import AskNumber, Dial
from ..ui.lists import Row
from . import routes, words
from .match_screen import session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..ui.lists import ListScreen
    from ..ui.screen import Screen, Step

_FURTHEST = 9999


def ask_start(
    app: "App", name: str, total: int, done: "Callable[[int], Screen]", back: "Step"
) -> "Screen":
    session = session_of(app)
    game, target = session.game, session.match.target
    leap = 4 if game.unit > 1 else 5  # in Baseball, a whole run
    highest = max(total, target - 1 if target else _FURTHEST)
    dial = Dial(total, min(total, -999), highest, leap, lambda units: words.points(game, units))
    return AskNumber(app, name, "starts with this total.", dial, done, back)


def start_rows(screen: "ListScreen") -> list[Row]:
    """A row for each starting total, to correct it."""
    app, session = screen.app, session_of(screen.app)

    def row(player: int) -> Row:
        def change(total: int) -> "Screen":
            correct_start(session, player, total)
            return routes.match(app)

        def ask() -> "Screen":
            return ask_start(app, name, start, change, screen.here)

        name, start = session.roster[player], session.starts[player]
        return Row(name + " began on", ask, words.points(session.game, start), verb="Change")

    return [row(player) for player in seating.latecomers(session)]
