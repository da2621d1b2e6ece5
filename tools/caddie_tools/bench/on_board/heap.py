"""The firmware in a heap of a given size, with each new peak of its use noted in a file."""

import gc

gc.collect()
with open("/data/room") as room:
    ballast = bytearray(max(0, gc.mem_free() - int(room.read())))

from caddie_firmware.board.pico import host  # noqa: E402
from caddie_firmware.drivers.panel import Panel  # noqa: E402

show, peak = Panel.show, 0


def weigh(panel: Panel) -> None:
    global peak
    show(panel)
    gc.collect()
    if gc.mem_alloc() - len(ballast) > peak:
        peak = gc.mem_alloc() - len(ballast)
        with open("/figures.json", "w") as file:
            file.write(str(peak))


Panel.show = weigh  # type: ignore[method-assign,assignment]
host.run()
