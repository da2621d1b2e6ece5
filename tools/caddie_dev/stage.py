"""Button scripts with stage directions, for screens that no button brings up."""

from caddie_firmware.board import BUTTON_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_tools.sim.device import Device


def perform(device: "Device", script: str) -> None:
    """Besides keys: @on, @on:BUTTON (held at power-on), @battery:MILLIVOLTS, @damage:FILE,
    @full, and @crash, which makes the next press raise."""
    board = device.board
    for word in script.split():
        direction, _, detail = word.partition(":")
        if direction == "@on":
            device.switch_on(BUTTON_NAMES.index(detail) if detail else None)
        elif direction == "@battery":
            board.usb, board.supply = False, int(detail)
        elif direction == "@damage":
            board.files.write(detail, b"noise")
        elif direction == "@full":
            board.files.room = 0  # type: ignore[attr-defined]
        elif direction == "@crash":
            device.strict = False
            device.app.screen.press = _fail  # type: ignore[method-assign]
        else:
            device.run(word)


def _fail(button: int) -> None:
    raise RuntimeError("staged")
