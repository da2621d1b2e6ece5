"""The OLED panel: found, started, sent ranges of bytes, and brought back when it fails."""

from struct import pack

from ..board.pins import AUTO, SH1106
from . import ticks
from .bus import BusAdapter, CheckedBus, acknowledges

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..board import Board
    from ..board.pins import Wiring

WIDTH = 128
PAGES = 8
OFF, DIM, BRIGHT = 0, 0x20, 0xCF  # the last two are contrast values

_RETRY_MS = 50
_SLOW_RETRY_MS = 1000
_PATIENT_TRIES = 10  # a panel can wake 100 ms after the Pico
_REFRESH_MS = 500
_BLOCK = 16  # columns that are compared at once: finer would cost more than it saves


def addresses(wiring: "Wiring") -> tuple[int, ...]:
    return (0x3C, 0x3D) if wiring["address"] == AUTO else (wiring["address"],)


def settings(kind: str, light: int, turned: bool) -> bytes:
    """One write that sets everything which a panel forgets when its power dips."""
    # Both chips are driven in page mode, which is all that the SH1106 has.
    own = b"\xad\x8b" if kind == SH1106 else b"\x20\x02\x8d\x14\xd9\xf1\xdb\x30"
    scan = b"\xa0\xc0" if turned else b"\xa1\xc8"
    return b"\x00" + own + scan + bytes((0x40, 0xA4, 0xA6, 0x81, light, 0xAF if light else 0xAE))


def heading(kind: str, page: int, column: int) -> bytes:
    """The start of a write whose other bytes are pixels, from this place on."""
    column += 2 if kind == SH1106 else 0  # its glass shows the middle 128 of 132 columns
    return pack(">HHHB", 0x80B0 | page, 0x8000 | column & 15, 0x8010 | column >> 4, 0x40)


class Panel:
    """No method raises for a fault on the bus: `step` keeps trying until the panel is back."""

    def __init__(self, board: "Board", wiring: "Wiring", pixels: bytearray) -> None:
        self._board = board
        self._addresses = addresses(wiring)
        self._pixels = memoryview(pixels)
        self._sent = memoryview(bytearray(len(pixels)))  # what the panel is known to hold
        self.kind: str = wiring["panel"]
        self.address = 0  # while it is not answering
        self.soft = False  # whether software drives the bus, as the chip's controller has failed
        self._light = BRIGHT
        self._turned = False
        self._bus: Any = None
        self._tries = 0
        self._next_page = 0
        self._due = board.ticks_ms()

    @property
    def missing(self) -> bool:
        """Whether it has been silent for longer than a slow start explains."""
        return self._tries > _PATIENT_TRIES

    def change_kind(self, kind: str) -> None:
        self.kind = kind
        self._lose()

    def adjust(self, light: int, turned: bool) -> None:
        if (light, turned) != (self._light, self._turned):
            self._light, self._turned = light, turned
            self._retell(range(PAGES))

    def show(self) -> None:
        """Send what has changed: a whole frame would be 25 ms on the wire."""
        pixels, sent = self._pixels, self._sent
        for start in range(0, len(pixels), WIDTH):  # a write cannot run on into the next page
            end = start + WIDTH
            if pixels[start:end] != sent[start:end]:
                for at in range(start, end, _BLOCK):
                    if pixels[at : at + _BLOCK] == sent[at : at + _BLOCK]:
                        if start < at:
                            self._send_changes(start, at)
                        start = at + _BLOCK
                if start < end:
                    self._send_changes(start, end)

    def step(self, now: int) -> int:
        """Returns the milliseconds until there is more to do."""
        if self._light == OFF:
            self._due = now
            return ticks.IDLE
        if ticks.until(self._due, now) <= 0:
            if self.address:
                self._refresh(now)
            else:
                self._start(now)
        return ticks.until(self._due, now)

    def _refresh(self, now: int) -> None:
        """A panel that has reset still answers, so it is retold everything, a page at a time."""
        self._due = ticks.after(now, _REFRESH_MS)
        self._next_page = (self._next_page + 1) % PAGES
        self._retell(range(self._next_page, self._next_page + 1))

    def _start(self, now: int) -> None:
        self._connect(soft=False)
        if not self.address and self._answers_software():
            self._connect(soft=False)  # it may only just have woken, and software is slower
            if not self.address:
                self._connect(soft=True)
        self._tries = 0 if self.address else min(self._tries + 1, _PATIENT_TRIES + 1)
        retry = _SLOW_RETRY_MS if self.missing else _RETRY_MS
        self._due = ticks.after(now, _REFRESH_MS if self.address else retry)

    def _open(self, soft: bool) -> "Any":
        for _ in range(9):  # frees a panel that was stopped in the middle of a byte
            self._board.pulse_clock()
        if not soft:
            return self._board.open_bus()
        bus = self._board.open_soft_bus()
        return None if bus is None else CheckedBus(bus)

    def _answers_software(self) -> bool:
        bus = self._open(soft=True)
        return bus is not None and any(acknowledges(bus, each) for each in self._addresses)

    def _connect(self, soft: bool) -> None:
        self.soft, self._bus = soft, self._open(soft)
        for address in self._addresses:
            if not self.address and self._answers(address):
                self.address = address
                self._fill()

    def _answers(self, address: int) -> bool:
        try:
            if self.kind == SH1106:
                self._bus.writeto(address, settings(self.kind, OFF, self._turned))
            else:
                from adafruit_ssd1306 import SSD1306_I2C

                SSD1306_I2C(WIDTH, 8 * PAGES, BusAdapter(self._bus), addr=address)
        except (OSError, ValueError):  # Adafruit's driver calls a missing panel a ValueError
            return False
        return True

    def _fill(self) -> None:
        if self.kind == SH1106:
            self._retell(range(PAGES))
        else:  # Adafruit's driver has cleared it, so only what is lit need be sent
            self._sent[:] = bytes(len(self._sent))
            self._retell(range(0))
            self.show()

    def _retell(self, pages: range) -> None:
        self._write((settings(self.kind, self._light, self._turned),))
        for page in pages:
            self._send_range(page * WIDTH, (page + 1) * WIDTH)

    def _send_changes(self, start: int, end: int) -> None:
        """Trim the unchanged ends: looking at a byte takes a third as long as sending it."""
        pixels, sent = self._pixels, self._sent
        while pixels[start] == sent[start]:
            start += 1
        while pixels[end - 1] == sent[end - 1]:
            end -= 1
        self._send_range(start, end)

    def _send_range(self, start: int, end: int) -> None:
        self._sent[start:end] = part = self._pixels[start:end]
        self._write((heading(self.kind, start // WIDTH, start % WIDTH), part))

    def _write(self, parts: "tuple[bytes | memoryview, ...]") -> None:
        try:
            if self.address:
                self._bus.writevto(self.address, parts)
        except OSError:
            self._lose()  # starting it again sends everything

    def _lose(self) -> None:
        self.address = 0
        self._due = self._board.ticks_ms()
