"""The types that screens name in their annotations. It is imported only for checking them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from caddie_engine.dealt import DealtHand
    from caddie_engine.decks import Deck
    from caddie_engine.game import Game, Rules
    from caddie_engine.hand import Action, Hand
    from caddie_engine.real import RealHand
    from caddie_engine.view import View

    from .context import Context
    from .play.book import Book
    from .play.figures import Figures
    from .play.session import Session
    from .play.sheet import Sheet
    from .storage.match_files import Saved
    from .storage.settings import Settings
    from .ui.brush import Brush
    from .ui.canvas import Canvas
    from .ui.cards import Size, Spread
    from .ui.screen import Next, Route, Screen, Step
