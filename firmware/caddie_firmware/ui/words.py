"""How the match's facts are put into words, on every screen alike."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.game import Game

    from ..play.session import Session
    from ..play.sheet import Sheet


def hand(session: "Sheet", index: int | None = None) -> str:
    """Such as "Inning 3": the hand being played, unless another is named."""
    number = 1 + (session.index if index is None else index)
    return f"{session.game.hand_name} {number}"


def progress(session: "Sheet") -> str:
    """The hand, and how the match ends."""
    match = session.match
    if match.over and session.index == match.played:
        return "Match over"
    last, target = match.last_hand, match.target
    return hand(session) + (f" of {last}" if last else f" (to {target})" if target else "")


def names(session: "Session", seats: list[int]) -> str:
    return ", ".join([session.names[seat] for seat in seats])


def aim(low_wins: bool) -> str:
    return "Low wins" if low_wins else "High wins"


def called(game: "Game") -> str:
    return "called" if game.call else "went out"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
