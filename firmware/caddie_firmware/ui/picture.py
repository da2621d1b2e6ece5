"""The 32 by 32 pictures."""

from ..art.pictures import PICTURES
from .brush import bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .brush import Brush


def picture(brush: "Brush", name: str, x: int, y: int) -> None:
    brush.stamp(bitmap(PICTURES[name], 32, 32), x, y)
