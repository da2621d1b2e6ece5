"""What a finished hand scores, whether its cards were real or dealt.

A count is a player's (sum of the numbers, Bonus cards). Scores are integers, in
fractions of a point given by `game.unit`: Baseball's are quarter runs.
"""

from . import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .games import Game, Rules

    Count = tuple[int, int]

COLUMNS = ((0, 3, 6), (1, 4, 7), (2, 5, 8))


def count(hand: "Sequence[int | None]", rules: "Rules") -> "Count":
    """Add up one player's cards. None is a swept place."""
    held = [card for card in hand if card is not None]
    numbers = sum([cards.number(card) for card in held])
    if rules.get("final_sweep"):
        for top, middle, bottom in COLUMNS:
            card = hand[top]
            if card is not None and card == hand[middle] == hand[bottom]:
                numbers -= 3 * max(0, cards.number(card))
    return numbers, len([card for card in held if cards.is_bonus(card)])


def judged(game: "Game", rules: "Rules", count: "Count") -> int:
    """What a hand is worth when a call is judged."""
    return count[0] + (game.bonus * count[1] if rules.get("bonus_decides") else 0)


def call_is_made(game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int) -> bool:
    """Whether nobody has a better hand than the caller. A tie goes to the caller."""
    hands = [judged(game, rules, count) for count in counts]
    return hands[caller] == (min(hands) if game.low_wins else max(hands))


def workings(
    game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int | None
) -> list[tuple[int, int, int]]:
    """What each seat's numbers, Bonus cards and call add to its score, before any division."""
    rows = [(numbers, game.bonus * bonus_cards, 0) for numbers, bonus_cards in counts]
    if caller is None or not game.call:
        return rows
    numbers, bonus, _ = rows[caller]
    cards_count = rules["miss"] == "cards"
    if call_is_made(game, rules, counts, caller):
        rows[caller] = (0, bonus, 0) if game.low_wins else (numbers, bonus, game.stake)
    elif game.low_wins:
        rows[caller] = (numbers if cards_count else 0, bonus, game.stake)
    else:
        rows[caller] = (-numbers, -bonus, -game.stake) if cards_count else (0, 0, -game.stake)
    return rows


def score(game: "Game", rules: "Rules", working: tuple[int, int, int]) -> int:
    numbers, bonus, call = working
    divided, whole = numbers + bonus + call, 0
    if rules.get("divide") == "first":
        divided, whole = numbers + bonus, call
    if rules.get("remainder") == "drop":
        remainder = abs(divided) % game.unit
        divided += remainder if divided < 0 else -remainder
    return divided + whole * game.unit


def scores(
    game: "Game", rules: "Rules", counts: "Sequence[Count]", caller: int | None
) -> list[int]:
    return [score(game, rules, working) for working in workings(game, rules, counts, caller)]
