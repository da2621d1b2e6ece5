"""Beeps and tunes, played without ever waiting for them."""

from . import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board
    from ..storage.settings import Settings

    Tune = tuple[tuple[int, int], ...]  # hertz (0 is a rest) and milliseconds

DONE = ((1568, 25),)
NO = ((220, 120),)
NUMBER = ((1319, 70), (1760, 90))
SHUFFLE = ((523, 40), (659, 40), (523, 40), (659, 40), (523, 40), (659, 40))
CALL = ((784, 90), (1047, 90), (1319, 180))
MADE = ((784, 90), (988, 90), (1175, 90), (1568, 240))
MISSED = ((494, 160), (466, 160), (440, 320))
WIN = ((784, 110), (0, 20), (784, 110), (0, 20), (784, 110), (1047, 220), (1319, 110), (1568, 400))

# Beep codes, for faults that the screen may be unable to show.
NO_PANEL = ((880, 400), (0, 150), (880, 100), (0, 150), (880, 100))
BAD_CONFIG = ((440, 600),)


class Sound:
    def __init__(self, board: "Board", settings: "Settings") -> None:
        self._board = board
        self._settings = settings
        self._notes: list[tuple[int, int]] = []
        self._next_at: int | None = None

    def play(self, tune: "Tune") -> None:
        """Start a tune at the next step, in place of whatever is playing."""
        if self._settings["sound"] != "off":
            self.insist(tune)

    def insist(self, tune: "Tune") -> None:
        """Play it even if sound is switched off."""
        self._notes = list(tune)
        self._next_at = self._board.ticks_ms()

    @property
    def playing(self) -> bool:
        return self._next_at is not None

    def step(self, now: int) -> int:
        """Returns the milliseconds until the next note."""
        if self._next_at is not None and ticks.until(self._next_at, now) <= 0:
            hertz, length = self._notes.pop(0) if self._notes else (0, 0)
            self._board.tone(hertz, self._settings["volume"])
            self._next_at = ticks.after(now, length) if length else None
        return ticks.IDLE if self._next_at is None else ticks.until(self._next_at, now)
