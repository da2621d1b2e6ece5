"""Changing what has been played: undo, and correcting a finished hand."""

from .journal import CORRECTION, LENGTH
from .session import REAL, row_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from caddie_engine.hand import Hand

    from ..storage.match_files import Saved
    from .session import Session


def can_reopen(session: "Session") -> bool:
    """Whether undo may go back into the last finished hand: only from an untouched one."""
    match = session.match
    if session.mode != REAL or not match.played or not session.untouched():
        return False
    return session.hand_on_card(match.played - 1)[0] == match.seats


def undo(session: "Session") -> None:
    """Take back the last move or, if this hand has none, reopen the hand before."""
    journal = session.journal
    if not journal.moves:
        session.reopen()
        return
    move = journal.moves[-1]
    if move[0] == CORRECTION:
        _replace_row(session, move[1], move[2], journal.undo)
        return
    if journal.undo()[0] == LENGTH:
        session.match.length = move[1]
    session.save()


def names_in(session: "Session", index: int) -> list[str]:
    return [session.roster[player] for player in session.hand_on_card(index)[0]]


def correct(session: "Session", index: int, to: "Hand | list[int]") -> None:
    """Put a corrected copy in place of a finished hand, or just give it other scores."""
    old = session.files.row(index)
    assert old is not None
    row = dict(old)
    if isinstance(to, list):
        row["scores"] = to
    else:
        row.pop("call", None)
        row.update(row_for(to), hand=session.packed(to))
    _replace_row(session, index, row, lambda: session.journal.apply((CORRECTION, index, old)))


def _replace_row(
    session: "Session", index: int, row: "Saved", note: "Callable[[], object]"
) -> None:
    session.save(with_totals=False)
    note()
    session.files.set_row(index, row)
    session.recount()
