"""Players joining, leaving and changing seats. A hand with no result yet is dealt afresh."""

from caddie_engine import decks
from caddie_engine.errors import require
from caddie_engine.game import check_players

from .journal import SEATS
from .session import BY_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.decks import Deck
    from caddie_engine.game import Game

    from .session import Session

ARROWS = 4  # one for each player who covers by hand
MOST_ROWS = 24  # people in one match, those who have left included


def check_table(game: "Game", mode: str, deck: "Deck", players: int) -> None:
    """Raise RuleError unless this many can play."""
    check_players(players)
    require(mode != BY_HAND or players <= ARROWS, "there are arrows for four players only")
    enough = not deck or decks.is_enough(sum([count for _, count in deck]), game, players)
    require(enough, f"this deck is too small for {players} players")


def check_room_for(session: "Session", name: str) -> None:
    """Raise RuleError unless this person can join."""
    require(name not in session.names, f"{name} is already playing")
    has_row = name in session.roster or len(session.roster) < MOST_ROWS
    require(has_row, f"a scorecard holds {MOST_ROWS} names at most")


def worst_total(session: "Session") -> int:
    return session.match.totals[session.match.ranking()[-1][1]]


def away(session: "Session") -> list[str]:
    """Those who have left with scores on the card, and would go on from their own totals."""
    names = [session.roster[player] for player in session.players()[session.match.players :]]
    return sorted(set(names) - set(session.names))


def latecomers(session: "Session") -> list[int]:
    """The players whose starting totals were chosen."""
    founders = session.table.get("founders") or len(session.roster)
    return [player for player in session.players() if player >= founders or session.starts[player]]


def join(session: "Session", seat: int, name: str, level: str, total: int | None) -> None:
    """Somebody who has been in the match takes up their own row, and with no `total` their own."""
    match = session.match
    check_table(session.game, session.mode, session.deck, match.players + 1)
    check_room_for(session, name)
    session.table.setdefault("founders", len(session.roster))
    if name not in session.roster:
        session.roster.append(name)
        session.starts.append(0)
        match.totals.append(0)
        if level:
            session.table["computers"] = dict(session.table["computers"], **{name: level})
    # In format 1, a name could have two rows.
    player = max([player for player, each in enumerate(session.roster) if each == name])
    if total is not None:
        set_start(session, player, total)
    _reseat(session, match.seats[:seat] + [player] + match.seats[seat:])


def leave(session: "Session", seat: int) -> None:
    seats = session.match.seats
    check_table(session.game, session.mode, session.deck, len(seats) - 1)
    _reseat(session, seats[:seat] + seats[seat + 1 :])


def move(session: "Session", seat: int, after: int) -> None:
    """The player in `seat` sits down on the left of the one who is in seat `after`."""
    seats = list(session.match.seats)
    neighbour, player = seats[after], seats.pop(seat)
    seats.insert(seats.index(neighbour) + 1, player)
    _reseat(session, seats)


def set_start(session: "Session", player: int, total: int) -> None:
    """The caller saves."""
    session.match.totals[player] += total - session.starts[player]
    session.starts[player] = total


def put_back(session: "Session", seats: list[int], dealer: int) -> None:
    """Undo a change of seats. The caller saves."""
    earlier = session.journal.changes_to_the_match()
    session.match.seats, session.match.dealer = list(seats), dealer
    session.deal_afresh()
    session.journal.moves = earlier


def _reseat(session: "Session", seats: list[int]) -> None:
    match = session.match
    # Undo cannot reach back past a hand that is written down here.
    earlier = [] if session.counted else session.journal.changes_to_the_match()
    was = (SEATS, list(match.seats), match.dealer)
    session.table.setdefault("founders", len(session.roster))
    session.files.set_table(session.table)
    session.deal(seats)
    session.journal.moves = earlier
    session.play(was)
