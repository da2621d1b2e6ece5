from collections import Counter

import pytest

from caddie_engine import decks
from caddie_engine.dealing import start_hand
from caddie_engine.errors import RuleError
from caddie_engine.games import LINE_O


def game(players=4, dealt=True, by_hand=(), seed="test"):
    deck = decks.built_in(LINE_O) if dealt else None
    return start_hand(LINE_O, LINE_O.rules(), players, 0, deck, seed, by_hand=by_hand)


def calls(hand, count):
    for _ in range(count):
        hand.apply(("next",))
    return [hand.call(index) for index in range(hand.called)]


@pytest.mark.parametrize("players", range(2, 13))
def test_lines_come_from_what_the_call_pile_leaves(players):
    for seed in range(40):
        hand = game(players, seed=str(seed))
        dealt = Counter(number for line in hand.lines for number in line)
        assert dealt.total() == 5 * players
        assert max(dealt.values()) <= (14 if players >= 7 else 6)
        while hand.scores() is None:
            hand.apply(("next",))
        assert hand.scores() == [int(hand.check(line)[0] == 5) for line in hand.lines]


def test_every_pile_holds_two_of_each_number_in_a_new_order():
    called = calls(game(12, dealt=False), 42)
    piles = [called[start : start + 14] for start in (0, 14, 28)]
    assert all(sorted(pile) == sorted([*range(7)] * 2) for pile in piles)
    assert len({tuple(pile) for pile in piles}) == 3


def test_a_call_cannot_be_seen_before_it_is_made():
    with pytest.raises(RuleError, match="has not been made"):
        game().call(0)


def test_the_earliest_claim_wins_and_a_false_one_changes_nothing():
    hand = game(dealt=False)
    called = calls(hand, 6)
    before = hand.snapshot()
    with pytest.raises(RuleError, match="stuck at card"):
        hand.apply(("claim", 0, *[called[0]] * 5))
    assert hand.snapshot() == before
    hand.apply(("accept", 1))
    hand.apply(("claim", 2, *called[:5]))
    hand.apply(("close",))
    assert hand.scores() == [0, 0, 1, 0]


def test_by_hand_a_card_is_covered_once_and_only_on_its_own_call():
    hand = game(2, by_hand=(0, 1))
    first = calls(hand, 1)[0]
    hand.lines = [[first] * 5, [first] * 5]
    hand.apply(("cover", 0))
    with pytest.raises(RuleError, match="one card at most"):
        hand.apply(("cover", 0))
    while calls(hand, 1)[-1] == first:
        pass
    with pytest.raises(RuleError, match="not the line's next number"):
        hand.apply(("cover", 1))
    assert hand.covered == [1, 0]
