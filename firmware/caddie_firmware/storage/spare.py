"""Room that is kept back, so that a finished match can be filed when the flash is full."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .store import Store

# Enough for the longest scorecard, both copies of a game's figures, and a new folder.
_FILES = tuple([f"spare-{number}" for number in range(1, 9)])
_SIZE = 513  # the smallest file that littlefs gives a whole block


def keep(store: "Store") -> None:
    """Take as much of it as there is room for."""
    if not store.holds(_FILES[-1]):
        for name in _FILES:
            if not store.holds(name) and not store.write(name, b" " * _SIZE):
                return


def release(store: "Store") -> None:
    for name in reversed(_FILES):
        store.remove_file(name)
