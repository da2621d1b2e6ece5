"""Finds text that is clipped, overlaps, or straddles the gap of a two-colour panel."""

from itertools import combinations

from caddie_firmware.ui.brush import HEIGHT, WIDTH
from caddie_firmware.ui.canvas import Canvas
from caddie_tools.sim.screen_text import texts

_SMALL = 8  # its last row is for descenders
_DESCENDERS = set("gjpqy,;")
_GAP_BELOW = 15


def faults(canvas: Canvas) -> list[str]:
    found = []
    boxes = []
    for x, y, width, height, text, _ in texts(canvas):
        small = height == _SMALL
        bottom = y + height - (small and not _DESCENDERS & set(text))
        if x < 0 or y < 0 or x + width > WIDTH or bottom > HEIGHT:
            found.append(f"{text!r} is clipped")
        if small and y <= _GAP_BELOW < bottom - 1:
            found.append(f"{text!r} straddles rows 15 and 16")
        boxes.append((x, y, x + width, bottom, text))
    for one, other in combinations(boxes, 2):
        # Side by side, they need a blank column between them.
        if one[0] <= other[2] and other[0] <= one[2] and one[1] < other[3] and other[1] < one[3]:
            found.append(f"{one[4]!r} runs into {other[4]!r}")
    if not any(text in ("OK:", "BACK:") for *_, text in boxes):
        found.append("the screen does not say what OK or BACK does")
    return found
