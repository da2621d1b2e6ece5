"""The 32 by 32 pictures."""

from ..art.pictures import PICTURES
from .canvas import bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas


def draw(canvas: "Canvas", name: str, x: int, y: int) -> None:
    canvas.paint(bitmap(bytearray(PICTURES[name]), 32, 32), x, y)
