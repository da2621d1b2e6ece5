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
    part_of = ""  # `memory.HOME` or `memory.MATCH`, for a screen that leads back to no other
    keeps_awake = False  # whether its `timeout` counts as use, as a press does

    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> None:
        """Called each time this becomes the screen on show."""

    def press(self, button: int) -> "Screen | None":
        """Returns the screen to go to, or None to stay."""
        raise NotImplementedError

    def timeout(self) -> "Screen | None":
        """Called when the time given to `app.set_timer` has passed."""
        return None

    def pause(self) -> None:
        """Nobody is watching any more."""

    def draw(self, canvas: "Canvas") -> None:
        raise NotImplementedError
