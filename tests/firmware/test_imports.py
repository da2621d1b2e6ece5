"""The WebAssembly build has modules that the Pico lacks, so imports are held to a list."""

import ast
from pathlib import PurePosixPath

import pytest

from caddie_firmware.board.pico.library import Library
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
        "struct",
        "sys",
    },
}
PICO_ONLY = {"machine", "array", "io", "rp2", "select", "sys", "time"}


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
    stat = Library().stat
    for name, file in (each for package in PACKAGES for each in sources(package).items()):
        path, tree = "/" + name, ast.parse(file.read_text(encoding="utf-8"))
        module = path.removesuffix(".py")
        absent = [path, module, "/json.mpy"]
        if len(tree.body) > bool(ast.get_docstring(tree)):
            assert stat(module + ".mpy")[0] == 0x8000
        else:
            absent.append(module + ".mpy")
        assert all(stat(str(folder))[0] == 0x4000 for folder in PurePosixPath(path).parents[:-1])
        for each in absent:
            with pytest.raises(OSError, match="2"):
                stat(each)
