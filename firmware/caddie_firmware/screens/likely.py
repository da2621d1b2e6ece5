"""Where a total's dial starts: as near as can be guessed, since every step is a press."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.real import RealHand

    from ..play.session import Session

# A usual total, and how far from it whoever called or went out usually is.
_USUAL = {
    "basketball": (30, 5),
    "baseball": (10, 3),
    "football": (17, 4),
    "golf": (10, -2),
    "nine": (15, -6),
}
_USUAL_WEIGHT = 2  # it counts as this many of the table's own totals


def likely_total(session: "Session", hand: "RealHand", seat: int) -> int:
    """Tables differ in skill and in deck, so the last hand and this one move the guess."""
    if hand.game.key not in _USUAL:
        return 0
    usual, callers_edge = _USUAL[hand.game.key]
    played = session.index
    last: RealHand | None = session.past_hand(played - 1) if played else None  # type: ignore[assignment]
    totals = [usual] * _USUAL_WEIGHT
    for each in (hand, last) if last else (hand,):
        for other, entry in enumerate(each.entries):
            if entry:
                totals.append(entry[0] - callers_edge * (other == each.order.caller))
    return sum(totals) // len(totals) + callers_edge * (seat == hand.order.caller)
