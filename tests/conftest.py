import os
from pathlib import Path

import pytest

from caddie_dev import wasm
from caddie_tools.emulator.pico import emulated_board
from caddie_tools.image import uf2
from caddie_tools.image.build import build

pytest.register_assert_rewrite("support")


@pytest.fixture(scope="session")
def micropython():
    if not wasm.available():
        pytest.skip("needs Node, and `npm install` for MicroPython's WebAssembly build")
    return wasm.run


@pytest.fixture(scope="session")
def official_uf2():
    if not os.environ.get("CADDIE_MICROPYTHON"):
        pytest.skip(
            "set CADDIE_MICROPYTHON to MicroPython for the Pico or Pico W to run the emulator"
        )
    return Path(os.environ["CADDIE_MICROPYTHON"])


@pytest.fixture(scope="session")
def built(official_uf2):
    return uf2.decode(build(emulated_board(uf2.read(official_uf2)), official_uf2))


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """Keeps backups and caches out of the folders of whoever runs the tests."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    return home
