import importlib
import pkgutil

from caddie_firmware import screens
from caddie_firmware.ui.screen import Screen


def concrete_screens(kind=Screen):
    """The name of every kind of screen that the firmware can show."""
    for module in pkgutil.iter_modules(screens.__path__):
        importlib.import_module(f"{screens.__name__}.{module.name}")
    below = [each for each in kind.__subclasses__() if each.__module__.startswith("caddie_")]
    return {name for each in below for name in concrete_screens(each)} if below else {kind.__name__}
