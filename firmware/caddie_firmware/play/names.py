"""Names for players who have not given one."""

_ROBOTS = "CHIP BOLT GIZMO PIXEL ROBO BLIP WIDGET SPARK COG ZAP BYTE RIVET"


def default_name(seat: int, taken: list[str], stem: str = "P") -> str:
    """P and the seat's number or, if somebody has that name, the next that is free."""
    number = seat + 1
    while f"{stem}{number}" in taken:
        number += 1
    return f"{stem}{number}"


def computer_name(taken: list[str]) -> str:
    free = [name for name in _ROBOTS.split() if name not in taken]
    return free[0] if free else default_name(0, taken, "BOT")
