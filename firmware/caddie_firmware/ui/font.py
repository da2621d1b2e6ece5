"""A proportional bitmap font."""

import framebuf

TYPE_CHECKING = False
if TYPE_CHECKING:
    # The pixels, and their width without the last glyph's gap.
    Rendered = tuple[framebuf.FrameBuffer, int]

# Stepping through a string costs MicroPython ten times as much as through bytes, so the few
# signs beyond ASCII are stood in for by control codes, from 1 on.
SIGNS = ("▲", "▼", "◀", "▶", "★", "●", "□", "…", "÷")
_REMEMBERED = 18


def codes(text: str) -> bytes:
    data = text.encode()
    if len(data) != len(text):
        for code, sign in enumerate(SIGNS, 1):
            if sign in text:
                data = data.replace(sign.encode(), bytes((code,)))
    return data


class Font:
    """All the glyphs lie side by side in one strip, which costs far less heap than one each.

    The strip is stored as the panel stores pixels: bands of eight rows, a byte for each column.
    A glyph's code indexes `widths` and `starts`, which has two bytes for each. Its width includes
    `gap` blank columns.
    """

    def __init__(self, strip: bytes, widths: bytes, starts: bytes, height: int, gap: int) -> None:
        self.height = height
        self.gap = gap
        self._strip = strip
        self._widths = widths
        self._starts = starts
        # Most of a screen's text is there again in the next frame.
        self._recent: dict[str, Rendered] = {}
        self._older: dict[str, Rendered] = {}

    def render(self, text: str) -> "Rendered":
        rendered = self._recent.get(text)
        if not rendered:
            if len(self._recent) == _REMEMBERED:
                self._older, self._recent = self._recent, {}
            rendered = self._older.pop(text) if text in self._older else self._compose(text)
            self._recent[text] = rendered
        return rendered

    def width(self, text: str) -> int:
        rendered = self._recent.get(text)
        if rendered:
            return rendered[1]
        widths = self._widths
        return max(0, sum([widths[code] for code in codes(text)]) - self.gap)

    def _compose(self, text: str) -> "Rendered":
        strip, widths, starts, glyphs = self._strip, self._widths, self._starts, codes(text)
        bands = (self.height + 7) // 8
        pixels = bytearray()
        for band in range(0, len(strip), len(strip) // bands):
            for code in glyphs:
                start = band + (starts[2 * code] << 8 | starts[2 * code + 1])
                pixels += strip[start : start + widths[code]]
        columns = len(pixels) // bands
        bitmap = framebuf.FrameBuffer(pixels, columns, self.height, framebuf.MONO_VLSB)
        return bitmap, columns - self.gap
