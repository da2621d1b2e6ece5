"""A USB cable to an emulated Pico, whose other end is a loopback socket for mpremote."""

import contextlib
import select
import socket
import subprocess
import tempfile

from rp2040py.usb.cdc import USBCDC

from .command import command_line, environment


class Cable:
    """Plug it in before the Pico is switched on."""

    def __init__(self, pico):
        self.pico, self.heard, self._unsent, self._asked = pico, bytearray(), bytearray(), None
        self._usb = pico.chip.usb_ctrl
        self._cdc = USBCDC(self._usb)
        self._cdc.on_serial_data = self.heard.extend
        self._answer, self._usb.on_endpoint_read = self._usb.on_endpoint_read, self._on_read

    def _on_read(self, endpoint, size):
        # The emulator's own host answers with empty packets, which keeps the core busy.
        if endpoint:
            self._asked = endpoint, size
        else:
            self._answer(endpoint, size)

    def type(self, data):
        self._unsent += data

    def pump(self):
        if self._asked and self._unsent:
            (endpoint, size), self._asked = self._asked, None
            packet, self._unsent = self._unsent[:size], self._unsent[size:]
            self._usb.endpoint_read_done(endpoint, packet)
        self.pico.wait(0.25)

    def expect(self, text, limit_ms=3000):
        for _ in range(4 * limit_ms):
            if text in self.heard:
                return
            self.pump()
        raise AssertionError(bytes(self.heard))

    def caddie(self, *arguments, pull_when=lambda data: False, **variables):
        """Run the real command. The cable is pulled out as soon as `pull_when` holds."""
        with socket.create_server(("127.0.0.1", 0)) as server, tempfile.TemporaryFile() as output:
            port = f"socket://127.0.0.1:{server.getsockname()[1]}"
            process = subprocess.Popen(
                command_line(*arguments, "--port", port),
                env=environment(variables),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
            server.settimeout(60)
            with server.accept()[0] as client, contextlib.suppress(ConnectionError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._relay(client, pull_when)
            process.wait(60)
            output.seek(0)
            text = output.read().decode()
        assert "Traceback" not in text
        return process.returncode, text

    def _relay(self, client, pull_when):
        self.heard.clear()
        while True:
            if select.select([client], [], [], 0)[0]:
                data = client.recv(65536)
                if not data:
                    return
                self.type(data)
                if pull_when(data):
                    return
            self.pump()
            client.sendall(self.heard)
            self.heard.clear()
