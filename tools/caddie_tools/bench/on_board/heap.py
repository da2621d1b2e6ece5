"""The firmware, with each new peak of its live heap noted in a file."""

import gc

from caddie_firmware.board.pico import host
from caddie_firmware.drivers.panel import Panel

show, peak = Panel.show, 0


def weigh(panel: Panel) -> None:
    global peak
    show(panel)
    gc.collect()
    if gc.mem_alloc() > peak:
        peak = gc.mem_alloc()
        with open("/figures.json", "w") as file:
            file.write(str(peak))


Panel.show = weigh  # type: ignore[method-assign,assignment]
host.run()
