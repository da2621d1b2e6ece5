"""A screen in words, row by row."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_firmware.ui.canvas import Text

_SAME_ROW = 3  # pixels between the tops of things that read as one row


def screen_text(texts: "list[Text]") -> str:
    """What the cursor is on begins with ">". A card is in brackets, and [?] lies face down."""
    rows: list[tuple[int, list[tuple[int, str]]]] = []
    for y, x, text in sorted([(t[1], t[0], ">" * t[5] + t[4]) for t in texts]):
        if not rows or y - rows[-1][0] > _SAME_ROW:
            rows.append((y, []))
        rows[-1][1].append((x, text))
    return "\n".join([" ".join([text for _, text in sorted(row)]) for _, row in rows])
