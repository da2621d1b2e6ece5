"""A proportional bitmap font."""


class Font:
    """Each glyph is stored as the panel stores pixels: bands of eight rows, a byte a column.

    A glyph ends with `gap` blank columns, so a string's bitmap is its glyphs side by side.
    """

    def __init__(self, glyphs: dict[str, bytes], height: int, gap: int) -> None:
        self.glyphs = glyphs
        self.height = height
        self.gap = gap
        self.bands = (height + 7) // 8

    def render(self, text: str) -> bytes:
        """The bitmap of a string, which is `len(bitmap) // bands` columns wide."""
        glyphs = [self.glyphs[character] for character in text]
        if self.bands == 1:
            return b"".join(glyphs)
        rows = []
        for band in range(self.bands):
            for glyph in glyphs:
                width = len(glyph) // self.bands
                rows.append(glyph[band * width : (band + 1) * width])
        return b"".join(rows)

    def width(self, text: str) -> int:
        columns = sum([len(self.glyphs[character]) for character in text]) // self.bands
        return max(0, columns - self.gap)
