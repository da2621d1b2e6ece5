"""Whether an update fits on a board's flash, and what to do if it does not."""

from collections.abc import Iterable
from math import ceil
from pathlib import PurePosixPath

from ..image.boards import BLOCK_SIZE
from .update import EXPENDABLE, Plan

# littlefs keeps a small file inside its folder, which takes a pair of blocks for each half
# block that it lists. A larger file loses eight bytes a block, on average, to pointers.
_INLINE = 512
_FOLDER_BLOCKS = 2
_LISTING = BLOCK_SIZE // 2
_ENTRY = 48  # bytes that it takes to list a file
_POINTERS = 8
_WORKING_BLOCKS = 6  # the stand-in, a block being copied, and a folder that splits
_BOOK = ("data/book/", "data/card/")  # past matches, and their scorecards
_NAMED = 5  # of other people's files, at most


def shortfall(todo: Plan) -> int:
    """The blocks that the board lacks, erring on the high side. It is 0 if the update fits."""
    early = _freed(todo.sizes[path] for path in todo.outgoing if path in EXPENDABLE)
    growth = _needed(todo) - _freed(todo.sizes[path] for path in todo.outgoing)
    return max(0, _WORKING_BLOCKS + max(-early, growth) - todo.free_blocks)


def _freed(sizes: Iterable[int]) -> int:
    return sum(ceil(size / BLOCK_SIZE) for size in sizes if size > _INLINE)


def _needed(todo: Plan) -> int:
    sizes = [len(todo.files[path]) for path in todo.changed]
    blocks = sum(ceil(size / (BLOCK_SIZE - _POINTERS)) for size in sizes if size > _INLINE)
    listed = sum(map(_listed, sizes)) - sum(_listed(todo.sizes[path]) for path in todo.outgoing)
    folders = len(_folders(todo.changed) - _folders(todo.sizes)) + max(0, listed) // _LISTING
    return blocks + _FOLDER_BLOCKS * folders


def _listed(size: int) -> int:
    return _ENTRY + (size if size <= _INLINE else 0)


def _folders(paths: Iterable[str]) -> set[PurePosixPath]:
    return {folder for path in paths for folder in PurePosixPath(path).parents[:-1]}


def advice(todo: Plan) -> str:
    lean = todo.without_voice()
    if lean.nothing_to_do:
        lines = ["The board has this release, and lacks only the voice."]
    elif not shortfall(lean):
        lines = ["Run `caddie flash --no-voice`. It keeps every save, and the device will beep."]
    else:
        lines = [f"Even `caddie flash --no-voice` lacks {_kilobytes(shortfall(lean))} KB."]
    lines.append(
        f"For the whole update, free {_kilobytes(shortfall(todo) or _WORKING_BLOCKS)} KB and run "
        "`caddie flash` again."
    )
    entries = [size for path, size in todo.sizes.items() if path.startswith(_BOOK)]
    filed = _freed(entries) + sum(size for size in entries if size <= _INLINE) // BLOCK_SIZE
    if filed and not todo.resumed:
        lines.append(
            f"Clearing the record book on the device frees {_kilobytes(filed)} KB or more. "
            "The backup keeps a copy."
        )
    ours = {*todo.files, *todo.outgoing}
    others = [path for path in todo.sizes if path not in ours and not path.startswith("data/")]
    if others:
        lines.append(
            "These files are not Card Caddie's. `mpremote cp :FILE .` copies one off, and "
            "`mpremote rm :FILE` removes it."
        )
        for path in sorted(others, key=lambda path: -todo.sizes[path])[:_NAMED]:
            lines.append(f"  {path} ({ceil(todo.sizes[path] / 1024)} KB)")
    return "\n".join(lines)


def _kilobytes(blocks: int) -> int:
    return blocks * BLOCK_SIZE // 1024
