"""Who has covered what, from the lines and the calls."""

from caddie_engine.games.lineo import NUMBERS
from caddie_engine.games.lineo.hand import follow

from ...referee import fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.game import Game, Rules

    from ...referee.fields import Record

FIELDS = ("lines", "calls")


def answer(game: "Game", rules: "Rules", record: "Record") -> "Record":
    lines = [_numbers(row, "a line", game.places) for row in fields.by_seat(record, "lines")]
    calls = _numbers(fields.field(record, "calls"), "'calls'")
    used = min([follow(line, calls, rules["runs"])[1] for line in lines])
    covered = [follow(line, calls[:used], rules["runs"])[0] for line in lines]
    winners = [seat for seat, count in enumerate(covered) if count == game.places]
    return {"covered": covered, "winners": winners, "calls": used}


def _numbers(value: object, what: str, length: int | None = None) -> list[int]:
    items = fields.listed(value, what, length)
    return [fields.below(item, NUMBERS, "a LINE-O number") for item in items]
