"""The WebAssembly build has modules that the Pico lacks, so imports are held to a list."""

import ast

import pytest

from caddie_tools.image.bytecode import device_sources, sources

ALLOWED = {
    "caddie_engine": {"hashlib", "random", "sys"},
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
    shipped = device_sources()
    for name, path in sources(package).items():
        if name not in shipped:
            continue
        allowed = ALLOWED[package] | (PICO_ONLY if "/board/pico/" in name else set())
        used = set(imports_at_run_time(ast.parse(path.read_text(encoding="utf-8"))))
        assert used <= allowed, name
