"""The part of MicroPython's `framebuf` that the firmware uses, for CPython.

A band of eight rows is handled as one big integer, a byte for each column, which is much
faster than a loop over columns. A test compares it with the real module.
"""

MONO_VLSB = 0


def _lanes(byte: int, count: int) -> int:
    return int.from_bytes(bytes((byte,)) * count, "little")


class FrameBuffer:
    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int
    ) -> None:
        if format != MONO_VLSB or len(buffer) < width * ((height + 7) // 8):
            raise ValueError("the buffer does not fit the format and size")
        self._buffer = buffer
        self._width = width
        self._height = height

    def fill(self, ink: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, ink)

    def fill_rect(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        left, right = max(0, x), min(self._width, x + width)
        top, bottom = max(0, y), min(self._height, y + height)
        if left < right and top < bottom:
            rows = (1 << bottom) - (1 << top)
            for band in range(top // 8, (bottom + 7) // 8):
                self._paint(band, left, right, _lanes(rows >> 8 * band & 0xFF, right - left), ink)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        left, right = max(0, x), min(self._width, x + source._width)
        if left >= right:
            return
        count = right - left
        inks = (palette._buffer[0] & 1, palette._buffer[1] & 1) if palette else (0, 1)
        for band in range((source._height + 7) // 8):
            start = band * source._width + left - x
            bits = int.from_bytes(source._buffer[start : start + count], "little")
            rows = _lanes(0xFF >> max(0, 8 * band + 8 - source._height), count)
            for ink, mask in zip(inks, (~bits & rows, bits & rows)):
                if ink != key:
                    self._paint_rows(y + 8 * band, left, right, mask, ink)

    def _paint_rows(self, y: int, left: int, right: int, mask: int, ink: int) -> None:
        """Paint eight rows that may straddle two bands."""
        band, shift = divmod(y, 8)
        upper = _lanes(0xFF >> shift, right - left)
        self._paint(band, left, right, (mask & upper) << shift, ink)
        if shift:
            self._paint(band + 1, left, right, (mask & ~upper) >> 8 - shift, ink)

    def _paint(self, band: int, left: int, right: int, mask: int, ink: int) -> None:
        rows = self._height - 8 * band
        if band < 0 or rows <= 0:
            return
        if rows < 8:
            mask &= _lanes((1 << rows) - 1, right - left)
        span = slice(band * self._width + left, band * self._width + right)
        bits = int.from_bytes(self._buffer[span], "little")
        self._buffer[span] = (bits | mask if ink else bits & ~mask).to_bytes(right - left, "little")
