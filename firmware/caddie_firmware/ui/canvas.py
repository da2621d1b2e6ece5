"""The picture being drawn, and a note of every piece of text on it."""

import framebuf

from ..art.small import FONT as SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .font import Font

    # x, y, width, height, the text, and whether the cursor is on it.
    Text = tuple[int, int, int, int, str, bool]

WIDTH = 128
HEIGHT = 64
_BLANK_PAGE = bytes(WIDTH)

# How text hangs on its x: halves of its width to move left by.
START, MIDDLE, END = 0, 1, 2


def bitmap(data: bytearray, width: int, height: int) -> framebuf.FrameBuffer:
    return framebuf.FrameBuffer(data, width, height, framebuf.MONO_VLSB)


class Canvas:
    def __init__(self, pixels: bytearray | None = None) -> None:
        self.pixels = pixels or bytearray(WIDTH * HEIGHT // 8)
        self.texts: list[Text] = []  # for the simulator, screen readers and tests
        self._frame = bitmap(self.pixels, WIDTH, HEIGHT)
        self._inverse = bitmap(bytearray((1, 0)), 2, 1)

    def clear(self) -> None:
        for start in range(0, len(self.pixels), WIDTH):  # five times as fast as `fill`
            self.pixels[start : start + WIDTH] = _BLANK_PAGE
        self.texts = []

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        self._frame.fill_rect(x, y, width, height, ink)

    def box(self, x: int, y: int, width: int, height: int, solid: bool = True) -> None:
        """A rectangle with rounded corners."""
        frame = self._frame
        frame.fill_rect(x + 1, y, width - 2, 1, 1)
        frame.fill_rect(x + 1, y + height - 1, width - 2, 1, 1)
        if solid:
            frame.fill_rect(x, y + 1, width, height - 2, 1)
        else:
            frame.fill_rect(x, y + 1, 1, height - 2, 1)
            frame.fill_rect(x + width - 1, y + 1, 1, height - 2, 1)

    def paint(self, source: framebuf.FrameBuffer, x: int, y: int, ink: int = 1) -> None:
        """Paint the set bits, and leave the rest as it is."""
        if ink:
            self._frame.blit(source, x, y, 0)
        else:
            self._frame.blit(source, x, y, 1, self._inverse)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        align: int = START,
        font: "Font" = SMALL,
        ink: int = 1,
        chosen: bool = False,
        says: str | None = None,
    ) -> int:
        """Draw text, and return its width. It is noted as `says`, if that tells more."""
        if not text:
            return 0
        source, width = font.render(text)
        x -= width * align // 2
        self.paint(source, x, y, ink)
        self.texts.append((x, y, width, font.height, says or text, chosen))
        return width

    def note(self, text: str, x: int, y: int, width: int, height: int, chosen: bool) -> None:
        """Put into words something that is drawn as a picture."""
        self.texts.append((x, y, width, height, text, chosen))
