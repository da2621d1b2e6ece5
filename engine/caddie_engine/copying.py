"""A copied or unpickled game is the registry's own. A device does not have this file."""

from typing import Any

from . import games
from .game import Game


def _registered(key: str) -> Game:
    return games.find(key, games.EVERYTHING)


def _reduce(game: Game, protocol: Any) -> Any:
    if game in games.EVERYTHING:
        return _registered, (game.key,)
    return object.__reduce_ex__(game, protocol)


Game.__reduce_ex__ = _reduce  # type: ignore[method-assign,assignment]
