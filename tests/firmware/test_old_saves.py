"""Saves of every format version. These files are never rewritten: a new version adds its own."""

import json
from pathlib import Path

import pytest

from caddie_firmware.storage.envelope import VERSION
from caddie_tools import backup
from caddie_tools.sim.flash import MemoryFiles
from support.fixtures import meaning, whole_meaning
from support.player import Player

SAVES = Path(__file__).parents[1] / "data" / "saves"


def test_every_version_has_its_fixtures():
    assert {path.name for path in SAVES.iterdir()} == {f"v{n + 1}" for n in range(VERSION)}


@pytest.mark.parametrize("path", sorted(SAVES.glob("*/*.backup")), ids=lambda path: path.stem)
def test_it_opens_whole_and_plays_on_as_it_would_have(path):
    player = Player(MemoryFiles(backup.decode(path.read_text())))
    player.run("back")
    assert not player.sees("Save")
    assert meaning(player.app) == json.loads(path.with_suffix(".json").read_text())


@pytest.mark.parametrize("path", sorted(SAVES.glob("*/evenings/*.json")), ids=lambda p: p.stem)
def test_a_whole_flash_means_what_it_did(path):
    files = backup.decode(path.with_suffix(".backup").read_text())
    assert json.loads(json.dumps(whole_meaning(files))) == json.loads(path.read_text())
