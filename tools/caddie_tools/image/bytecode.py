"""The files that go on the device, compiled from the installed packages."""

import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import mpy_cross

from ..errors import CaddieError
from .bundle import with_screens_bundled
from .receipt import with_receipt

PACKAGES = ("caddie_engine", "caddie_firmware", "adafruit_ssd1306", "adafruit_bus_device")


def sources(name: str) -> dict[str, Path]:
    """An installed module's or package's files, by their paths under lib/."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise CaddieError(f"The package {name} is not installed. Install card-caddie again.")
    origin = Path(spec.origin)
    home = name.replace(".", "/")
    if not spec.submodule_search_locations:
        return {f"{home}.py": origin}
    files = sorted(origin.parent.rglob("*.py"))
    return {f"{home}/{file.relative_to(origin.parent).as_posix()}": file for file in files}


def compile_all(files: dict[str, Path]) -> dict[str, bytes]:
    """Plain bytecode, which every board and the WebAssembly build can load."""
    with ThreadPoolExecutor() as pool:
        compiled = pool.map(_compile, files, files.values())
        return {_on_board(name): data for name, data in zip(files, compiled)}


def _on_board(name: str) -> str:
    return f"lib/{name.removesuffix('.py')}.mpy"


def _compile(name: str, source: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "out.mpy"
        # -s names the file in tracebacks. MicroPython keeps its path on the board in any case,
        # so that name costs no heap.
        shown = "/" + _on_board(name)
        process = mpy_cross.run("-s", shown, "-o", output, source, stderr=subprocess.PIPE)
        _, complaint = process.communicate()
        if process.returncode:
            raise CaddieError(f"mpy-cross could not compile {name}:\n{complaint.decode()}")
        return output.read_bytes()


def device_files() -> dict[str, bytes]:
    """Everything that the firmware needs on a board's flash, by path."""
    return with_receipt(with_screens_bundled(firmware_files()))


def firmware_files() -> dict[str, bytes]:
    """The same with every module in a file of its own, as the WebAssembly build needs them."""
    files = {path: file for name in PACKAGES for path, file in sources(name).items()}
    root = files["caddie_firmware/__init__.py"].parents[1]
    # A wheel keeps main.py in a folder of its own, where it cannot shadow anyone's `main`.
    installed = root / "card_caddie" / "main.py"
    main = installed if installed.exists() else root / "main.py"
    clips = "caddie_firmware/voice/clips.bin"
    as_they_are = {"main.py": main.read_bytes(), f"lib/{clips}": (root / clips).read_bytes()}
    return as_they_are | compile_all(files)
