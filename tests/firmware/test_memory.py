import ast
import itertools
from pathlib import Path

import pytest

from caddie_firmware import memory, screens
from support.matches import EVERY_KIND
from support.player import ROBOTS, SOLO, Player, flash_for


def imported_screens(name):
    tree = ast.parse(Path(screens.__file__).with_name(f"{name}.py").read_text(encoding="utf-8"))
    for node in tree.body:
        if isinstance(node, ast.ImportFrom) and node.level == 1:
            yield from [node.module] if node.module else [alias.name for alias in node.names]


@pytest.mark.parametrize(("game", "mode"), EVERY_KIND)
def test_nothing_that_a_kept_screen_imports_is_dropped(game, mode):
    """If it were, the heap would come to hold it twice."""
    flash = flash_for() if mode == "real" else flash_for(SOLO, computers=ROBOTS)
    player = Player(flash).start(game, mode)
    kept = memory.screens_for(player.app.session)
    assert type(player.app.screen).__module__.rpartition(".")[2] in kept
    assert set(itertools.chain(*map(imported_screens, kept))) <= set(kept)
