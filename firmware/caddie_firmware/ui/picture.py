"""The 32 by 32 pictures."""

from .brush import bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .brush import Brush


def picture(brush: "Brush", pixels: bytes, x: int, y: int) -> None:
    brush.stamp(bitmap(pixels, 32, 32), x, y)
