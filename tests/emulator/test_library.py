"""Somebody's own program, on a board that holds the firmware."""

import json

from caddie_firmware import __version__
from caddie_tools.image.bytecode import device_files, sources
from support.emulated import pico_with

PROGRAM = b"""
import json, os, sys
import caddie_engine.cards
import caddie_engine.errors
import caddie_firmware.drivers.ticks
import mine
try:
    from caddie_engine import absent
except ImportError:
    absent = "ImportError"
found = [caddie_engine.cards.__name__, caddie_firmware.__version__, mine.WORD, absent]
found.append(os.listdir(sys.modules["caddie_firmware.drivers"].__path__))
with open("found.json", "w") as file:
    json.dump(found, file)
"""


def test_it_imports_and_lists_our_modules_and_still_finds_its_own(official_uf2):
    own = {"main.py": PROGRAM, "lib/mine.py": b"WORD = 'mine'"}
    pico = pico_with(official_uf2, device_files() | own)
    pico.run_until(lambda: pico.now > 100 and pico.chip.core.waiting, 1000)
    *found, listed = json.loads(pico.files()["found.json"])
    assert found == ["caddie_engine.cards", __version__, "mine", "ImportError"]
    drivers = {f"{file.stem}.mpy" for file in sources("caddie_firmware.drivers").values()}
    assert set(listed) == drivers - {"__init__.mpy"}
