"""Players joining and leaving a match. The hand in progress is dealt afresh."""

from caddie_engine import decks
from caddie_engine.errors import require
from caddie_engine.games import check_players

from .session import BY_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.decks import Deck
    from caddie_engine.games import Game

    from .session import Session

ARROWS = 4  # one for each player who covers by hand


def check_table(game: "Game", mode: str, deck: "Deck", players: int) -> None:
    """Raise RuleError unless this many can play."""
    check_players(players)
    require(mode != BY_HAND or players <= ARROWS, "there are arrows for four players only")
    enough = not deck or decks.is_enough(sum([count for _, count in deck]), game, players)
    require(enough, f"this deck is too small for {players} players")


def worst_total(session: "Session") -> int:
    return session.match.totals[session.match.ranking()[-1][1]]


def join(session: "Session", seat: int, name: str, level: str, total: int) -> None:
    _prepare(session, session.match.players + 1)
    session.match.join(seat, total)
    session.roster.append(name)
    session.starts.append(total)
    computers = {
        key: each for key, each in session.table.get("computers", {}).items() if key != name
    }
    if level:
        computers[name] = level
    session.table["computers"] = computers
    _deal(session)


def leave(session: "Session", seat: int) -> None:
    _prepare(session, session.match.players - 1)
    session.match.leave(seat)
    _deal(session)


def change_start(session: "Session", player: int, total: int) -> None:
    session.save(with_totals=False)
    session.starts[player] = total
    session.files.set_table(session.table)
    session.recount()


def _prepare(session: "Session", players: int) -> None:
    check_table(session.game, session.mode, session.deck, players)
    session.match.dealer = session.hand.order.dealer
    session.table.setdefault("founders", len(session.roster))
    session.table["starts"] = session.starts


def _deal(session: "Session") -> None:
    session.files.set_table(session.table)
    session.deal_next()
    session.save()
