"""Records that survive a power cut: each is a pair of files, written in turn."""

from .envelope import DamagedError, TooNewError, seal, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..board import Files

# What can go wrong. None of these stops play.
DAMAGED = "damaged"
LOST = "lost"
TOO_NEW = "too new"
FULL = "full"

_COPIES = (".a", ".b")


class Store:
    def __init__(self, files: "Files") -> None:
        self.files = files
        self.problems: list[str] = []  # not yet shown to the table
        self.locked = False  # a later release's files are here, and must not be touched
        self._failing = False

    def report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def write(self, name: str, data: bytes) -> bool:
        if self.locked:
            return False
        try:
            self.files.write(name, data)
        except OSError:
            if not self._failing:
                self.report(FULL)
            self._failing = True
            return False
        self._failing = False
        return True

    def remove(self, unwanted: "Callable[[str], bool]") -> None:
        if self.locked:
            return
        try:
            for name in self.files.names():
                if name[-2:] in _COPIES and unwanted(name[:-2]):
                    self.files.remove(name)
        except OSError:
            pass  # what is left is removed the next time


class Record:
    """A write never touches the file that holds the last good value."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self._serial = 0
        self._spare = 0  # the copy to write next

    def load(self, fits: "Callable[[Any], bool] | None" = None) -> "Any":
        """The newest intact value that `fits`, or None."""
        best_serial, best, damaged = 0, None, False
        for copy, suffix in enumerate(_COPIES):
            try:
                data = self._store.files.read(self._name + suffix)
                serial, value = (0, None) if data is None else unseal(data)
            except TooNewError:
                self._store.locked = True
                self._store.report(TOO_NEW)
                continue
            except (DamagedError, OSError):
                damaged = True
                continue
            self._serial = max(self._serial, serial)
            if serial > best_serial and (fits is None or fits(value)):
                best_serial, best, self._spare = serial, value, 1 - copy
        if damaged:
            self._store.report(DAMAGED)
            if best is not None:
                self.save(best)
        return best

    def save(self, value: "Any") -> bool:
        """Write one copy: enough for a value whose predecessor is nearly as good."""
        self._serial += 1
        saved = self._store.write(self._name + _COPIES[self._spare], seal(self._serial, value))
        if saved:
            self._spare = 1 - self._spare
        return saved

    def save_twice(self, value: "Any") -> bool:
        """Write both copies, so that damage to either loses nothing."""
        saved = self.save(value)
        if saved:
            self.save(value)
        return saved
