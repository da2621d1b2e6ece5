"""The README's picture: a drawing of the box round a real screen."""

from PIL import Image, ImageDraw

from caddie_firmware.ui.brush import MIDDLE
from caddie_firmware.ui.canvas import Canvas
from caddie_tools import pictures

_SIZE = (880, 400)
_SMOOTHING = 3
_CASE, _EDGE, _CAP, _OK = "#1d6b4f", "#124634", "#f4efe2", "#f2b632"


def _label(text: str) -> Image.Image:
    """A mask of text in the device's own font."""
    canvas = Canvas()
    canvas.text(text, 64, 0, MIDDLE)
    canvas.paint()
    mask = pictures.image(bytes(canvas.pixels), 2).convert("L").point(lambda v: 255 * (v > 128))
    return mask.crop(mask.getbbox())


def portrait(pixels: bytes) -> Image.Image:
    big = Image.new("RGBA", (_SIZE[0] * _SMOOTHING, _SIZE[1] * _SMOOTHING))
    pen = ImageDraw.Draw(big)

    def slab(x: int, y: int, width: int, height: int, radius: int, colour: str) -> None:
        corners = [_SMOOTHING * v for v in (x - width / 2, y - height / 2)]
        corners += [_SMOOTHING * v for v in (x + width / 2, y + height / 2)]
        pen.rounded_rectangle(corners, radius * _SMOOTHING, colour)

    buttons = {"▲": (124, 138), "▼": (124, 254), "◀": (66, 196), "▶": (182, 196)}
    buttons |= {"OK": (786, 156), "BACK": (728, 246)}
    slab(440, 206, 876, 384, 56, _EDGE)
    slab(440, 196, 876, 384, 56, _CASE)
    slab(446, 186, 420, 228, 14, "#080a10")
    for text, (x, y) in buttons.items():
        size = 72 if len(text) > 1 else 54
        slab(x, y + 5, size, size, size // 2, _EDGE)
        slab(x, y, size, size, size // 2, _OK if text == "OK" else _CAP)

    picture = big.resize(_SIZE, Image.Resampling.LANCZOS)
    picture.paste(pictures.image(pixels, 3).convert("RGB"), (254, 90))
    for text, (x, y) in {**buttons, "C A R D   C A D D I E": (446, 340)}.items():
        mask = _label(text)
        colour = _EDGE if text in buttons else _CAP
        picture.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)
    return picture
