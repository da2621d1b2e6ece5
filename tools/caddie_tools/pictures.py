"""The panel's pixels, as a PNG or as characters."""

from pathlib import Path

from PIL import Image, ImageOps

WIDTH, HEIGHT = 128, 64
LIT, DARK = (214, 240, 255), (8, 10, 16)
_SCALE = 4


def is_lit(pixels: bytes, x: int, y: int) -> bool:
    return bool(pixels[y // 8 * WIDTH + x] >> y % 8 & 1)


def image(pixels: bytes, scale: int = _SCALE, border: int = 0) -> Image.Image:
    lit = bytes(is_lit(pixels, x, y) for y in range(HEIGHT) for x in range(WIDTH))
    picture = ImageOps.expand(Image.frombytes("P", (WIDTH, HEIGHT), lit), border, 0)
    picture.putpalette(DARK + LIT)
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def save_png(pixels: bytes, path: Path) -> None:
    image(pixels).save(path, "PNG", optimize=True)


# The bit of a braille character for each dot, by row and column.
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def braille(pixels: bytes) -> list[str]:
    """Two by four pixels a character: 64 columns by 16 rows."""

    def cell(left: int, top: int) -> str:
        dots = (
            _DOTS[y][x] for y in range(4) for x in range(2) if is_lit(pixels, left + x, top + y)
        )
        return chr(0x2800 + sum(dots))

    return ["".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, HEIGHT, 4)]


def half_blocks(pixels: bytes) -> list[str]:
    """One by two pixels a character, and solid: 128 columns by 32 rows."""
    return [
        "".join(" ▀▄█"[is_lit(pixels, x, y) + 2 * is_lit(pixels, x, y + 1)] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]
