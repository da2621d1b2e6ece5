"""Gets MicroPython for the emulator tests: python -m caddie_dev.emulator_image."""

import os
import sys
from pathlib import Path

from caddie_tools.errors import CaddieError
from caddie_tools.image import micropython
from caddie_tools.image.boards import TARGETS


def find(cache: Path) -> Path | None:
    """The file that CADDIE_MICROPYTHON names, or else the Pico's from `caddie build`'s cache."""
    named = os.environ.get("CADDIE_MICROPYTHON")
    return Path(named) if named else micropython.cached(TARGETS["pico"], cache)


def main(site: str = micropython.DOWNLOADS) -> None:
    cache = micropython.cache_folder()
    try:
        path = find(cache) or micropython.download(TARGETS["pico"], cache, site)
    except CaddieError as error:
        sys.exit(f"{error}\nThe tests also look for it in {cache}.")
    print(f"The emulator tests use {path}.")


if __name__ == "__main__":
    main()
