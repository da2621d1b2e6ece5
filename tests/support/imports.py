"""What each of the device's modules imports at its top."""

import ast
from importlib.util import resolve_name

from caddie_tools.image.bytecode import sources

_FILES = sources("caddie_engine") | sources("caddie_firmware")


def _name(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def modules_in(base, names):
    """The modules that `from base import names` loads."""
    return {base, *(f"{base}.{name}" for name in names)} & _NAMES


def _at_the_top(path):
    package = path.rpartition("/")[0].replace("/", ".")
    for node in ast.parse(_FILES[path].read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from modules_in(base, [alias.name for alias in node.names])


_NAMES = {_name(path) for path in _FILES}
IMPORTS = {_name(path): set(_at_the_top(path)) - {_name(path)} for path in _FILES}
