"""Rules of thumb: the yardstick, and Easy and Normal, which are it with other numbers."""

from .. import cards
from ..scoring import COLUMNS
from ..view import DRAW, FINISH, FLIP, START
from . import EASY, NORMAL, THUMB
from .odds import Odds, worth_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..decks import Deck
    from ..hand import Action
    from ..view import View

# In percent of the best: a discard worth taking, and a hand worth a call. Then the round from
# which it settles for less, so that every hand ends.
_SPORTS = {THUMB: (60, 84, 15), NORMAL: (60, 84, 7), EASY: (90, 76, 4)}
_SETTLES_A_ROUND = 4  # percent
# Nine-card: a card low enough to keep anyway, and the saving that is worth a swap.
_NINE = {THUMB: (1, 3), NORMAL: (2, 3), EASY: (0, 6)}
_NINE_PATIENCE = 25  # rounds, after which every turn turns a card up


def _daydreams(level: str, view: "View") -> bool:
    """Easy misses its chance on about one turn in three."""
    round_number, seat = divmod(view.turns_taken, len(view.cards))
    return level == EASY and (round_number + seat + view.dealer) % 3 == 0


def sports(level: str, view: "View", deck: "Deck") -> "Action":
    if view.step == START:
        return ("look",)
    takes_above, calls_at, patience = _SPORTS[level]
    if level == EASY and view.game.low_wins:
        calls_at = 90  # in Golf it is calling late that loses
    odds, number = Odds(dict(deck), worth_in(view)), worth_in(view, with_bonus=False)
    low, top = min([number(card) for card, _ in deck]), max([number(card) for card, _ in deck])
    mine = [odds.mean if card is None else odds.worth(card) for card in view.mine()]
    if view.step == FINISH:
        overdue = max(0, view.turns_taken // len(view.cards) - patience)
        enough = (calls_at - _SETTLES_A_ROUND * overdue) * (top - low) * len(mine)
        good = 100 * (sum(mine) - low * len(mine)) >= enough
        # As printed, Golf's call is nearly always right, which any regular player soon learns.
        free = level == NORMAL and view.game.low_wins and view.rules["miss"] == "flat"
        return ("call",) if (good or free) and ("call",) in view.actions else ("end",)
    worst, place = min([(mine[at], at) for at in view.swappable()])
    if view.step == DRAW:
        offered = odds.worth(view.pile[-1])
        takes = offered > worst and 100 * (offered - low) > takes_above * (top - low)
        return ("pile",) if takes and not _daydreams(level, view) else ("stock",)
    assert view.held is not None
    wanted = odds.worth(view.held) > worst and not _daydreams(level, view)
    return ("swap", place) if wanted or ("drop",) not in view.actions else ("drop",)


def nine(level: str, view: "View", deck: "Deck") -> "Action":
    mine = view.mine()
    if view.step in (START, FLIP):
        return min(view.actions, key=lambda flip: (flip[1] % 3, flip[1]))
    if view.step == FINISH:
        gains = [each for each in view.actions[:-1] if cards.number(mine[each[1]] or 0) > 0]
        return gains[0] if gains else ("end",)
    overdue = view.turns_taken // len(view.cards) >= _NINE_PATIENCE and view.caller is None
    if view.step == DRAW:
        place = None if overdue else _place_for(view.pile[-1], level, view, drawn=False)
        return ("stock",) if place is None else ("pile",)
    assert view.held is not None
    place = None if overdue else _place_for(view.held, level, view, drawn=True)
    if place is None and ("drop",) not in view.actions:
        return view.actions[0]
    return ("drop",) if place is None else ("swap", place)


def _place_for(card: int, level: str, view: "View", drawn: bool) -> int | None:
    mine, number = view.mine(), cards.number(card)
    low_enough, worth_saving = _NINE[level]
    for column in COLUMNS:
        others = [at for at in column if mine[at] != card]
        if len(others) == 1 and number > 0:
            return others[0]
    if _daydreams(level, view):
        return None
    shown = [(cards.number(each), at) for at, each in enumerate(mine) if each is not None]
    worst, place = max(shown) if shown else (number, 0)
    hidden = view.hidden(view.seat or 0)
    if number <= low_enough:
        return place if worst > max(2, number) or not hidden else hidden[0]
    return place if drawn and worst - number >= worth_saving else None
