"""MicroPython's official WebAssembly build, from npm."""

import shutil
import subprocess
from pathlib import Path

from ..errors import CaddieError

PACKAGE = "@micropython/micropython-webassembly-pyscript"
VERSION = "1.28.0-6"
FILES = ("micropython.mjs", "micropython.wasm")


def fetch(cache: Path) -> Path:
    """The package's folder. It is installed into the cache the first time."""
    home = cache / f"webassembly-{VERSION}"
    folder = home / "node_modules" / PACKAGE
    if all((folder / name).exists() for name in FILES):
        return folder
    npm = shutil.which("npm")
    if npm is None:
        raise CaddieError(
            "The web page needs MicroPython's WebAssembly build, which comes from npm. "
            "Install Node.js, from nodejs.org or your package manager, and try again."
        )
    home.mkdir(parents=True, exist_ok=True)
    options = ["--prefix", str(home), "--no-save", "--ignore-scripts", "--no-audit", "--no-fund"]
    done = subprocess.run(
        [npm, "install", *options, f"{PACKAGE}@{VERSION}"], capture_output=True, encoding="utf-8"
    )
    if done.returncode or not (folder / FILES[0]).exists():
        raise CaddieError(
            f"npm could not install {PACKAGE}. Are you online?\n{done.stderr.strip()}"
        )
    return folder
