"""A match: running totals, the moving deal, and who has won."""

from .errors import require
from .games import check_players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from .games import Game, Rules


class Match:
    """It keeps totals, not the scorecard, so a long match costs no more than a short one."""

    def __init__(self, game: "Game", rules: "Rules", players: int, dealer: int = 0) -> None:
        check_players(players)
        self.game = game
        self.rules = rules
        self.players = players
        self.dealer = dealer
        self.played = 0
        self.length: int | None = rules.get("hands")  # None: until the table stops
        self.totals = [0] * players  # in match play, holes won

    @property
    def match_play(self) -> bool:
        return self.rules.get("scoring") == "match"

    @property
    def over(self) -> bool:
        return self.length is not None and self.played >= self.length

    def points(self, scores: "Sequence[int]") -> list[int]:
        """What one hand's scores add to the totals."""
        require(len(scores) == self.players, "a hand needs one score for each player")
        if not self.match_play:
            return list(scores)
        best = min(scores)
        return [int(score == best and scores.count(best) == 1) for score in scores]

    def record(self, scores: "Sequence[int]", dealer: int) -> None:
        """Add a finished hand, and pass the deal to the left of whoever dealt it."""
        require(not self.over, "the match is over")
        self._add(scores, 1)
        self.dealer = (dealer + 1) % self.players

    def take_back(self, scores: "Sequence[int]", dealer: int) -> None:
        """Remove the last hand, which had these scores and this dealer."""
        require(self.played > 0, "no hand has been played")
        self._add(scores, -1)
        self.dealer = dealer

    def recount(self, scorecard: "Iterable[Sequence[int]]") -> None:
        totals = [0] * self.players
        played = 0
        for scores in scorecard:
            totals = [total + point for total, point in zip(totals, self.points(scores))]
            played += 1
        self.totals, self.played = totals, played

    def ranking(self) -> list[tuple[int, int]]:
        """Every (place, seat), best first. Equal totals share a place."""
        sign = 1 if self.game.low_wins and not self.match_play else -1
        ranked = sorted([sign * total for total in self.totals])
        places = [ranked.index(sign * total) + 1 for total in self.totals]
        return sorted([(place, seat) for seat, place in enumerate(places)])

    def leaders(self) -> list[int]:
        """Who is ahead or, once the match is over, who has won. A tie is shared."""
        return [seat for place, seat in self.ranking() if place == 1]

    def play_on(self) -> None:
        """Everyone plays one more hand, which counts like any other."""
        require(self.over, "the match is not over")
        self.length = self.played + 1

    def finish(self) -> None:
        """End the match after the hands played so far."""
        require(self.played > 0, "no hand has been played")
        self.length = self.played

    def _add(self, scores: "Sequence[int]", sign: int) -> None:
        points = self.points(scores)
        self.totals = [total + sign * point for total, point in zip(self.totals, points)]
        self.played += sign
