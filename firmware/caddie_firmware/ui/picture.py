"""The 32 by 32 pictures."""

from ..art.pictures import PICTURES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .canvas import Canvas


def draw(canvas: "Canvas", name: str, x: int, y: int) -> None:
    canvas.bitmap(PICTURES[name], x, y, 32, 32)
