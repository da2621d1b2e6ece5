"""Arithmetic on a millisecond counter that wraps, which it does after twelve days."""

PERIOD = 1 << 30
_MASK = PERIOD - 1
_HALF = PERIOD // 2

IDLE = 60_000  # the wait to ask for when nothing is due


def after(ticks: int, delay: int) -> int:
    return (ticks + delay) & _MASK


def until(deadline: int, now: int) -> int:
    """Milliseconds from now to the deadline: negative once it has passed."""
    ahead = (deadline - now) & _MASK
    return ahead if ahead < _HALF else ahead - _MASK - 1
