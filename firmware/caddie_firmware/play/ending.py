"""Changing how a match ends. Each change can be undone."""

from caddie_engine.errors import require
from caddie_engine.match import LONGEST

from .journal import ENDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from caddie_engine.game import Rules

    from .session import Session


def end_now(session: "Session") -> None:
    if session.counted:
        session.deal()
    set_length(session, session.match.played)


def set_length(session: "Session", hands: int | None) -> None:
    was = session.ending()
    session.match.set_length(hands)
    _note(session, was)


def check_room(session: "Session") -> None:
    """Raise RuleError unless the match can have another hand."""
    most = f"{LONGEST} {session.game.hand_name.lower()}s"
    require(session.match.played < LONGEST, f"a match has {most} at most")


def break_tie(session: "Session") -> None:
    check_room(session)
    was = session.ending()
    session.match.play_on()
    _note(session, was)


def go_on(session: "Session") -> None:
    """For a match of no set length: on to its target, or until the table ends it."""
    if session.match.target_reached:
        break_tie(session)
    else:
        check_room(session)
        set_length(session, None)


def set_aim(session: "Session", target: int | None, low_wins: bool) -> None:
    was = session.ending()
    session.match.target, session.match.low_wins = target, low_wins
    _note(session, was)


def house_rules(session: "Session") -> "Rules":
    """The rules that differ from the game's own, with the target and the winner as they now are."""
    match, rules = session.match, dict(session.rules)
    if "wins" in rules:
        rules["wins"] = "low" if match.low_wins else "high"
    if match.target:
        rules["target"] = match.target
    return {name: value for name, value in rules.items() if value != session.game.defaults[name]}


def _note(session: "Session", was: "list[Any]") -> None:
    if was == session.ending():
        session.commit()
    else:
        session.play((ENDING,) + tuple(was))
