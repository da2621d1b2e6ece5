"""Records that survive a power cut: each is a pair of files, written in turn."""

from ..notices import DAMAGED, FULL, LOST, TOO_NEW
from .envelope import DamagedError, TooNewError, parse, seal, verify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..board import Files

COPIES = (".a", ".b")


class Store:
    """The flash, as records see it. A failure is reported, and never raised."""

    def __init__(self, files: "Files", report: "Callable[[str], None]" = lambda _: None) -> None:
        self.files = files
        self.report = report
        self.locked = False  # a later release's files are here, and must not be touched
        self.writes = 0
        self._refused: set[str] = set()  # one report covers them all, until they are written

    def write(self, name: str, data: bytes) -> bool:
        if self.locked:
            return False
        try:
            self.files.write(name, data)
        except OSError:
            if not self._refused:
                self.report(FULL)
            self._refused.add(name)
            return False
        self._refused.discard(name)
        self.writes += 1
        return True

    def records(self, folder: str) -> list[str]:
        try:
            names = self.files.names(folder)
        except OSError:
            return []
        return sorted({folder + name[:-2] for name in names if name[-2:] in COPIES})

    def remove(self, record: str) -> None:
        for suffix in () if self.locked else COPIES:
            self._refused.discard(record + suffix)
            try:
                self.files.remove(record + suffix)
            except OSError:
                pass  # it has one copy only, or will be removed the next time


class Record:
    """A write never touches the file that holds the last good value."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self._files = name + COPIES[0], name + COPIES[1]
        self._serial = 0
        self._spare = 0  # the copy to write next

    def load(self, fits: "Callable[[Any], bool] | None" = None) -> "Any":
        """The newest intact value that `fits`, or None. Damage is reported once, and mended."""
        intact, damaged = self._read()
        best = None
        for _, copy, body in intact:
            try:
                value = parse(body)
            except DamagedError:
                damaged += 1
                continue
            if fits is None or fits(value):
                best, self._spare = value, 1 - copy
                break
        if damaged:
            self._store.report(LOST if damaged == len(COPIES) else DAMAGED)
            if best is None:
                self._store.remove(self._name)
            else:
                self.save(best)
        return best

    def save(self, value: "Any") -> bool:
        """Write one copy: enough for a value whose predecessor is nearly as good."""
        self._serial += 1
        saved = self._store.write(self._files[self._spare], seal(self._serial, value))
        if saved:
            self._spare = 1 - self._spare
        return saved

    def save_twice(self, value: "Any") -> bool:
        """Write both copies, so that damage to either loses nothing."""
        saved = self.save(value)
        if saved:
            self.save(value)
        return saved

    def _read(self) -> tuple[list[tuple[int, int, bytes]], int]:
        """Each intact copy's serial, number and JSON, newest first, and how many are damaged."""
        intact, damaged = [], 0
        for copy, file in enumerate(self._files):
            try:
                data = self._store.files.read(file)
                if data is not None:
                    serial, body = verify(data)
                    intact.append((serial, copy, body))
                    self._serial = max(self._serial, serial)
            except TooNewError:
                self._store.locked = True
                self._store.report(TOO_NEW)
            except (DamagedError, OSError):
                damaged += 1
        return sorted(intact, reverse=True), damaged
