"""How many presses a real-card hand costs a table that does not pass the turn."""

import random
from statistics import mean

import pytest

from caddie_engine.games import BASKETBALL, NINE
from support.bots import dealt, sensible_move
from support.matches import enter_hand
from support.player import FAMILY, Player, flash_for


def presses_for_typical_hands(game, hands):
    """The totals and callers come from hands that the engine deals and a sensible table plays."""
    dice, costs = random.Random(1), []
    for number in range(hands):
        if number % 10 == 0:
            player = Player(flash_for(rules={game.key: {"hands": 18}})).start(
                game.key, dealer="GRAN"
            )
        hand = dealt(game, seed=str(number), dealer=number % 10 % 4)
        while hand.order.turn is not None:
            hand.apply(sensible_move(hand.view(hand.order.turn), dice))
        before = player.presses
        enter_hand(player, game, FAMILY, hand.order.caller if game.call else None, hand.counts())
        player.run("ok")
        player.expect(f"{game.hand_name} {number % 10 + 2} of 18")
        costs.append(player.presses - before)
    return mean(costs)


@pytest.mark.parametrize(
    ("game", "budget"), [(BASKETBALL, 18), (NINE, 22)], ids=["basketball", "nine"]
)
def test_a_typical_hand_is_within_its_budget(game, budget):
    average = presses_for_typical_hands(game, 100)
    print(f"{game.title}: {average:.1f} presses a hand")
    assert average <= budget
