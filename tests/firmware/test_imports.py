"""The WebAssembly build has modules that the Pico lacks, so imports are held to a list."""

import ast
import runpy
from pathlib import PurePosixPath

import pytest

from caddie_tools.image.bytecode import PACKAGES, sources

ALLOWED = {
    "caddie_engine": {"hashlib"},
    "caddie_firmware": {
        "caddie_engine",
        "adafruit_ssd1306",
        "binascii",
        "framebuf",
        "gc",
        "json",
        "os",
        "sys",
    },
}
PICO_ONLY = {"machine", "array", "io", "rp2", "sys", "time"}


def imports_at_run_time(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name.split(".")[0] for alias in child.names)
        elif isinstance(child, ast.ImportFrom) and not child.level:
            yield child.module.split(".")[0]
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports_at_run_time(child)


@pytest.mark.parametrize("package", ALLOWED)
def test_device_code_imports_only_what_the_pico_has(package):
    for name, path in sources(package).items():
        allowed = ALLOWED[package] | (PICO_ONLY if "/board/pico/" in name else set())
        used = set(imports_at_run_time(ast.parse(path.read_text(encoding="utf-8"))))
        assert used <= allowed, name


def test_the_picos_shortcut_for_imports_knows_every_file():
    library = runpy.run_path(sources("caddie_firmware")["caddie_firmware/board/pico/library.py"])
    stat = library["Library"]().stat
    for path in ("/" + name for package in PACKAGES for name in sources(package)):
        module = path.removesuffix(".py")
        assert stat(module + ".mpy")[0] == 0x8000
        assert all(stat(str(folder))[0] == 0x4000 for folder in PurePosixPath(path).parents[:-1])
        for absent in (path, module, "/json.mpy"):
            with pytest.raises(OSError, match="2"):
                stat(absent)
