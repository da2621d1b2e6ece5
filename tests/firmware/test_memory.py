import importlib.util
import pkgutil

import pytest

from caddie_firmware import memory, screens
from support.imports import IMPORTS
from support.matches import EVERY_KIND
from support.player import ROBOTS, SOLO, Player, flash_for

SCREENS = [f"{screens.__name__}.{each.name}" for each in pkgutil.iter_modules(screens.__path__)]


def test_no_module_that_stays_holds_one_that_is_dropped():
    """If one did, the heap would come to hold the other twice."""
    for name, imports in IMPORTS.items():
        held = {each for each in imports if memory.may_go(each)}
        allowed = {screens.__name__ + ".routes"}
        assert memory.may_go(name) or held <= allowed, name


def test_a_kept_screen_keeps_every_screen_that_it_imports():
    for name in SCREENS:
        importlib.import_module(name)
    for name in SCREENS:
        assert IMPORTS[name] & set(SCREENS) <= memory.with_imports([name]), name
    assert screens.__name__ + ".book" not in memory.with_imports([screens.__name__ + ".menu"])


@pytest.mark.parametrize(("game", "mode"), EVERY_KIND)
def test_the_menu_keeps_the_screen_that_it_returns_to(game, mode):
    flash = flash_for() if mode == "real" else flash_for(SOLO, computers=ROBOTS)
    player = Player(flash).start(game, mode)
    behind = type(player.app.screen).__module__
    player.open_menu()
    ahead = [f"{screens.__name__}.{name}" for name in player.app.screen.leads_to()]
    assert behind in ahead
    assert set(ahead) <= set(SCREENS)
