"""An SSD1306 as its bus sees it. The simulator and the emulator both draw from this."""

WIDTH = 128
PAGES = 8

_ONE_ARGUMENT = (0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
_TWO_ARGUMENTS = (0x21, 0x22)
_PAGE_MODE = 2


class Oled:
    def __init__(self, address: int = 0x3C) -> None:
        self.address = address
        self.memory = bytearray(b"\xa5" * (WIDTH * PAGES))  # noise, as at power-on
        self.on = False
        self._mode = _PAGE_MODE
        self._columns = (0, WIDTH - 1)
        self._pages = (0, PAGES - 1)
        self._column = 0
        self._page = 0
        self._command: list[int] = []  # one that is still waiting for arguments

    def pixels(self) -> bytes:
        """What is lit: bands of eight rows, a byte for each column, low bit on top."""
        return bytes(self.memory) if self.on else bytes(WIDTH * PAGES)

    def receive(self, message: bytes) -> None:
        """One whole I2C write."""
        while message:
            control = message[0]
            # With its top bit set, a control byte covers one byte. Otherwise, all the rest.
            end = 2 if control & 0x80 else len(message)
            if control & 0x40:
                self._store(message[1:end])
            else:
                for byte in message[1:end]:
                    self._take_command(byte)
            message = message[end:]

    def _take_command(self, byte: int) -> None:
        self._command.append(byte)
        code, arguments = self._command[0], self._command[1:]
        if len(arguments) == (2 if code in _TWO_ARGUMENTS else int(code in _ONE_ARGUMENT)):
            self._command = []
            self._obey(code, arguments)

    def _obey(self, code: int, arguments: list[int]) -> None:
        if code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code == 0x20:
            self._mode = arguments[0] & 3
        elif code == 0x21:
            self._columns, self._column = (arguments[0], arguments[1]), arguments[0]
        elif code == 0x22:
            self._pages, self._page = (arguments[0], arguments[1]), arguments[0]

    def _store(self, data: bytes) -> None:
        first, last = self._columns
        while data:
            run = data[: last + 1 - self._column]
            start = self._page * WIDTH + self._column
            self.memory[start : start + len(run)] = run
            data = data[len(run) :]
            self._column += len(run)
            if self._column > last:
                self._column = first
                if self._mode != _PAGE_MODE:
                    self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]
