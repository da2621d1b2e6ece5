"""What every screen is."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from .canvas import Canvas

    # Does something, and returns where to go next. None stays where we are.
    Step = Callable[[], "Screen | None"]


class Screen:
    repeats = False  # whether a held arrow goes on pressing
    stands_alone = False  # whether the screens before it are done with, and may be unloaded
    keeps_awake = False  # whether its `timeout` counts as use, as a press does

    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> None:
        """Called each time this becomes the screen on show."""

    def press(self, button: int) -> "Screen | None":
        """Returns the screen to go to, or None to stay."""
        raise NotImplementedError

    def woken(self) -> "Screen | None":
        """Called in place of `press`, for a press that was made while the panel was dark."""
        return None

    def timeout(self) -> "Screen | None":
        """Called when the time given to `app.set_timer` has passed."""
        return None

    def leads_to(self) -> list[str]:
        """Screens' modules that the next press is likely to need, to be loaded ahead."""
        return []

    def pause(self) -> None:
        """Nobody is watching any more."""

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError
