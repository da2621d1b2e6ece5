"""A hand scores whatever the table says."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...game import Game, Rules
    from ...hand import Count


def scores(
    game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int | None
) -> list[int]:
    return [numbers for numbers, _ in counts]


def verdict(
    game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int | None
) -> bool | None:
    return None


def workings(
    game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int | None
) -> list[str]:
    return [str(numbers) for numbers, _ in counts]
