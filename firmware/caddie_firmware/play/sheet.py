"""A scorecard to read, whether its match is in progress or in the record book."""

from caddie_engine import games
from caddie_engine.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.match_files import Saved


class Sheet:
    def __init__(self, table: "Saved", players: int) -> None:
        self.game = games.find(table["game"], games.EVERYTHING)
        self.rules = self.game.rules(table["rules"])
        self.roster: list[str] = table["names"]  # by player: everyone who has sat in
        self.starts: list[int] = table.get("starts") or [0] * len(self.roster)
        self.match = Match(self.game, self.rules, players)

    def scores(self, index: int) -> list[int | None]:
        """A finished hand's scores by player: None for whoever was not in it."""
        raise NotImplementedError
