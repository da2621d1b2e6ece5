"""Which screen comes next.

The screen for a match follows from its saved state alone, so going on after a move, closing
the menu and switching on all take the same path. Imports wait until they are needed, which
keeps start-up short and the other games out of the heap.
"""

from caddie_engine.games import LINE_O, NINE, SCORE_PAD

from ..play.session import REAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.errors import RuleError
    from caddie_engine.games import Game

    from ..app import App
    from ..play.session import Session
    from ..storage.match_files import Saved
    from ..ui.screen import Screen, Step
    from .setup import Setup


def match(app: "App") -> "Screen":
    session = app.session
    if session is None:
        return home(app)
    if session.draft:
        return _draft(app, session.draft)
    if session.match.over and not session.counted:
        from .winner import Winner

        return Winner(app)
    if session.game is LINE_O:
        from .lineo_caller import screen
    elif session.mode == REAL:
        from .real_table import screen
    elif session.hand.order.turn is None:
        from .showdown import screen
    elif session.levels[session.hand.order.turn]:
        from .computer_turn import screen
    elif session.game is NINE:
        from .nine_turn import screen
    else:
        from .sports_cover import screen
    return screen(app)


def _draft(app: "App", draft: "Saved") -> "Screen":
    """An entry that was cut short."""
    if draft["on"] == "claim":
        from .lineo_claim import resume
    elif draft["on"] == "join":
        from .joining import resume
    else:
        from .correct import resume
    return resume(app, draft)


def ahead(session: "Session") -> list[str]:
    """The modules of the screens that this match may need at its next press."""
    order = session.hand.order
    if session.match.over and not session.counted:
        return ["menu", "winner", "scorecard"]
    if session.game is LINE_O:
        return ["menu", "lineo_caller", "lineo_claim" if session.mode == REAL else "lineo_win"]
    if session.mode == REAL:
        return ["menu", "real_table", "real_entry", "result"]
    names = ["menu", "nine_turn" if session.game is NINE else "sports_cover"]
    if any(session.levels):
        names.append("computer_turn")
    if order.turn is None or order.caller is not None:
        names.append("showdown")
    return names


def home(app: "App") -> "Screen":
    from .home import Home

    return Home(app)


def menu(app: "App") -> "Screen":
    from .menu import Menu

    return Menu(app)


def set_up(app: "App", game: "Game", back: "Step") -> "Setup":
    if game is SCORE_PAD:
        from .pad_setup import PadSetup

        return PadSetup(app, game, back)
    from .setup import Setup

    return Setup(app, game, back)


def refusal(app: "App", error: "RuleError", back: "Step") -> "Screen":
    from .notice import refusal

    return refusal(app, str(error), back)


def notice(app: "App", kind: str, then: "Screen") -> "Screen":
    from .notice import Notice

    return Notice(app, kind, then)


def self_test(app: "App") -> "Screen":
    from .self_test import SelfTest

    return SelfTest(app, app.resume)


def other_panel(app: "App", then: "Screen") -> "Screen":
    from .panel_trial import PanelTrial

    return PanelTrial(app, lambda: then)
