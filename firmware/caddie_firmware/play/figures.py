"""All-time figures, by game and name."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from caddie_engine.game import Game

    from .filed import Filed

    # By name: played, won, the best [total, hands] if any, calls made, and calls missed.
    Figures = dict[str, list[Any]]

MOST_NAMES = 60  # for one game


def count(figures: "Figures", sheet: "Filed") -> None:
    """Add a match. A newcomer to a full list takes the place of whoever has played least."""
    roster, leaders = sheet.roster, sheet.match.leaders()
    players = set(sheet.who_has_played(list(range(len(roster)))) + leaders)
    names = {roster[player] for player in players}
    for name in names:
        if name not in figures and len(figures) >= MOST_NAMES:
            del figures[
                min([(figures[each][:2], each) for each in figures if each not in names])[1]
            ]
        figures.setdefault(name, [0, 0, None, 0, 0])[0] += 1
    for player in leaders:
        figures[roster[player]][1] += 1
    for player, made in sheet.calls:
        figures[roster[player]][3 if made else 4] += 1
    for player in players if sheet.game.places else ():  # without cards, it could be any game
        scores = [row[player] for row in sheet.rows()]
        if None not in scores:  # they played every hand
            own = figures[roster[player]]
            bests = [[sum([score or 0 for score in scores]), len(scores)]] + [own[2]] * bool(own[2])
            own[2] = max(bests, key=lambda best: _merit(sheet.game, *best))


def _merit(game: "Game", total: int, hands: int) -> tuple[bool, int]:
    """A short round of Golf must not stand as the record, so the usual length comes first."""
    return hands == game.defaults.get("hands", hands), -total if game.low_wins else total
