"""One answer for each kind of record."""

from caddie_engine import games, lineo, scoring
from caddie_engine.chance import Chance
from caddie_engine.computer import LEVELS
from caddie_engine.dealing import empty_table
from caddie_engine.errors import RuleError, require
from caddie_engine.match import Match
from caddie_engine.view import START

from . import fields, spelling
from .advice import advise
from .notation import parse_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from caddie_engine.dealt import DealtHand
    from caddie_engine.games import Game, Rules

    from .fields import Record

_PLAYED_FIELDS = ("turns", "stock", "pile", "open")
_LINE_O_FIELDS = ("lines", "calls")
_HAND_FIELDS = ("hands", "caller", "advise") + _PLAYED_FIELDS
_FIELDS = ("game", "rules", "scorecard", "dealer") + _LINE_O_FIELDS + _HAND_FIELDS


def answer(record: object) -> "Record":
    try:
        if not isinstance(record, dict):
            raise RuleError("a record must be a JSON object")
        record = spelling.folded(record, _FIELDS)
        spelling.refuse_near_misses(record, ("game", "rules"))
        game = games.find(fields.field(record, "game"))
        changes = record.get("rules")
        require(changes is None or isinstance(changes, dict), "'rules' must be an object")
        rules = game.rules(spelling.folded(changes or {}, game.defaults))
        level = record.get("advise")
        played = game is not games.LINE_O and any(name in record for name in _PLAYED_FIELDS)
        spelling.refuse_near_misses(record, _could_have(game, record, played))
        require(level is None or level in LEVELS, "'advise' must be " + " or ".join(LEVELS))
        require(level is None or played, "only a played hand can be advised on")
        if "scorecard" in record:
            return _scorecard(game, rules, record)
        if game is games.LINE_O:
            return _line_o(rules, record)
        if played:
            return _played_hand(game, rules, record)
        return _finished_hand(game, rules, record)
    except RuleError as error:
        return {"error": str(error)}


def _could_have(game: "Game", record: "Record", played: bool) -> tuple[str, ...]:
    """The keys that would change this record's answer."""
    if "scorecard" in record:
        return ()
    if game is games.LINE_O:
        return ("scorecard",) + _LINE_O_FIELDS
    return ("scorecard",) + _HAND_FIELDS + (("dealer",) if played else ())


def _points(scores: list[int], unit: int) -> list[float]:
    return [score / unit if score % unit else score // unit for score in scores]


def _scorecard(game: "Game", rules: "Rules", record: "Record") -> "Record":
    rows = [
        [fields.score(game, score) for score in fields.listed(row, "a scorecard's row")]
        for row in fields.listed(record["scorecard"], "'scorecard'")
    ]
    require(rows, "'scorecard' needs a row, to say how many play")
    match = Match(game, rules, len(rows[0]))
    match.recount([(match.seats, row) for row in rows], match.totals)
    return {"totals": _points(match.totals, game.unit), "winners": match.leaders()}


def _line_o(rules: "Rules", record: "Record") -> "Record":
    def numbers(value: object, what: str, length: int | None = None) -> list[int]:
        items = fields.listed(value, what, length)
        return [fields.below(item, lineo.NUMBERS, "a LINE-O number") for item in items]

    lines = [numbers(row, "a line", lineo.LINE_LENGTH) for row in fields.by_seat(record, "lines")]
    calls = numbers(fields.field(record, "calls"), "'calls'")
    used = min([lineo.follow(line, calls, rules["runs"])[1] for line in lines])
    covered = [lineo.follow(line, calls[:used], rules["runs"])[0] for line in lines]
    winners = [seat for seat, count in enumerate(covered) if count == lineo.LINE_LENGTH]
    return {"covered": covered, "winners": winners, "calls": used}


def _finished_hand(game: "Game", rules: "Rules", record: "Record") -> "Record":
    hands = [fields.finished_hand(game, hand) for hand in fields.by_seat(record, "hands")]
    caller = record.get("caller")
    if caller is not None:
        fields.below(caller, len(hands), "'caller'")
    counts = [scoring.count(hand, rules) for hand in hands]
    return {"scores": _points(scoring.scores(game, rules, counts, caller), game.unit)}


def _lay_out(game: "Game", rules: "Rules", record: "Record") -> "DealtHand":
    hands = [fields.dealt_hand(game, hand) for hand in fields.by_seat(record, "hands")]
    dealer = fields.below(fields.field(record, "dealer"), len(hands), "'dealer'")
    stock = fields.listed(fields.field(record, "stock"), "'stock'")
    hand = empty_table(game, rules, len(hands), dealer, Chance("never shuffled"))
    pile = fields.card(game, fields.field(record, "pile"))
    hand.lay_out(hands, pile, [fields.card(game, text) for text in reversed(stock)])
    if game is games.NINE:
        opened = fields.listed(fields.field(record, "open"), "'open'", len(hands))
        for _ in hands:
            for place in fields.listed(opened[hand.order.current()], "a seat's 'open'", 2):
                hand.apply(("flip", fields.below(place, game.places, "a place in 'open'")))
    return hand


def _played_hand(game: "Game", rules: "Rules", record: "Record") -> "Record":
    hand = _lay_out(game, rules, record)
    stock_left = len(record["stock"])
    for index, text in enumerate(fields.listed(fields.field(record, "turns"), "'turns'")):
        try:
            hand.order.current()
            actions = parse_turn(game, text)
            stock_left -= actions.count(("stock",))
            if stock_left < 0:
                return {"error": f"turn {index} draws past the end of 'stock'"}
            if hand.step() == START:
                hand.apply(("look",))
            for action in actions:
                hand.apply(action)
        except RuleError as error:
            return {"illegal": index, "error": str(error)}
    scores = hand.scores()
    reply: Record = {"turn": hand.order.turn, "scores": scores and _points(scores, game.unit)}
    if record.get("advise") and scores is None:
        reply["advice"] = advise(hand, record["advise"], can_draw=stock_left > 0)
    return reply
