"""Turns bouncing edges into presses, and a held arrow into repeats."""

from ..board import OK
from . import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..board import Board

SETTLE_MS = 20
_FIRST_REPEAT_MS = 400
_REPEAT_MS = 100
_MOST_REPEATS = 60  # any longer, and the button is taken to be stuck


class Buttons:
    """Acts on the first edge, up or down, then ignores that button while it settles."""

    def __init__(self, board: "Board") -> None:
        self._board = board
        self.down = board.buttons_down()  # a button held at power-on is not a press
        self._contacts = self.down  # the latest raw levels
        self._settling: dict[int, int] = {}  # button: when it will have settled
        self._presses: list[int] = []
        self._held: int | None = None  # the arrow that may repeat
        self._repeat_at = 0
        self._repeats = 0

    def poll(self) -> None:
        while True:
            # Read before the queue, so that an edge which comes in between is not outrun.
            now, contacts = self._board.ticks_ms(), self._board.buttons_down()
            edge = self._board.next_edge()
            if edge is None:
                break
            while edge is not None:
                self._take(*edge)
                edge = self._board.next_edge()
        self._contacts = contacts
        for button in list(self._settling):
            self._settle(button, now)

    def next_press(self, now: int, may_repeat: bool) -> int | None:
        if self._presses:
            return self._presses.pop(0)
        if self._held is None or ticks.until(self._repeat_at, now) > 0:
            return None
        if not may_repeat or self._repeats == _MOST_REPEATS:
            self._held = None
            return None
        self._repeats += 1
        self._repeat_at = ticks.after(now, _REPEAT_MS)
        return self._held

    def stop_repeating(self) -> None:
        self._held = None

    def releasing(self) -> bool:
        """Whether a released button may still bounce.

        Flash must not be written then: the bounce would be latched until after the write,
        and look like a whole new press.
        """
        return any(not self.down >> button & 1 for button in self._settling)

    def delay(self, now: int) -> int:
        """Milliseconds until there is more to do."""
        delays = [ticks.until(settled, now) for settled in self._settling.values()]
        if not self.releasing():
            if self._presses:
                return 0
            if self._held is not None:
                delays.append(ticks.until(self._repeat_at, now))
        return min(delays) if delays else ticks.IDLE

    def _take(self, button: int, fell: bool, is_down: bool, at: int) -> None:
        bit = 1 << button
        self._settle(button, at)
        self._contacts = self._contacts | bit if is_down else self._contacts & ~bit
        # A pin that fell and is already up again was pressed while the flash was busy.
        changed = not is_down if self.down & bit else fell or is_down
        if changed and button not in self._settling:
            self._flip(button, at)

    def _settle(self, button: int, now: int) -> None:
        while button in self._settling and ticks.until(self._settling[button], now) <= 0:
            settled = self._settling.pop(button)
            if (self._contacts ^ self.down) >> button & 1:
                self._flip(button, settled)

    def _flip(self, button: int, at: int) -> None:
        self.down ^= 1 << button
        self._settling[button] = ticks.after(at, SETTLE_MS)
        if self.down >> button & 1:
            self._presses.append(button)
            self._held = button if button < OK else None
            self._repeat_at = ticks.after(at, _FIRST_REPEAT_MS)
            self._repeats = 0
        elif button == self._held:
            self._held = None
