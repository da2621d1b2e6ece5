"""Seeded randomness that deals the same cards on CPython and MicroPython."""

from hashlib import sha256

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DRAWS_PER_BLOCK = 16
_DRAW_RANGE = 1 << 16


class Chance:
    """A stream of 16-bit draws, cut from SHA-256 of the seed and a block counter.

    The seed and `position` are its whole state, so a saved hand goes on exactly as it
    would have.
    """

    def __init__(self, seed: str, position: int = 0) -> None:
        self.seed = seed
        self.position = position
        self._block = b""
        self._block_number = -1

    def below(self, limit: int) -> int:
        """An unbiased integer from 0 to limit - 1, for a limit of at most 65536."""
        # Draws past the last whole multiple of the limit would favour small results.
        fair = _DRAW_RANGE - _DRAW_RANGE % limit
        while True:
            block_number, index = divmod(self.position, _DRAWS_PER_BLOCK)
            if block_number != self._block_number:
                self._block = sha256(f"{self.seed}:{block_number}".encode()).digest()
                self._block_number = block_number
            self.position += 1
            draw = self._block[2 * index] << 8 | self._block[2 * index + 1]
            if draw < fair:
                return draw % limit

    def shuffle(self, items: "list[Any]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
