import hashlib
from collections import Counter

import pytest

from caddie_engine.chance import Chance


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    missing = cells - len(counts)
    return sum((n - expected) ** 2 / expected for n in counts.values()) + missing * expected


def test_every_order_of_four_cards_is_equally_likely():
    chance, orders = Chance("orders"), Counter()
    for _ in range(24_000):
        items = [0, 1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert chi_squared(orders, 24) < 49.7  # 23 degrees of freedom, one in a thousand


@pytest.mark.parametrize(("size", "limit"), [(14, 34.5), (56, 93.2), (112, 162.8), (224, 294.0)])
def test_a_card_is_equally_likely_to_land_anywhere_whatever_the_seed(size, limit):
    places = Counter()
    for seed in range(10 * size):
        items = list(range(size))
        Chance(f"match/{seed}").shuffle(items)
        places[items.index(0)] += 1
    assert chi_squared(places, size) < limit


def test_a_limit_that_does_not_divide_the_range_is_unbiased():
    chance = Chance("bias")
    low = sum(chance.below(43_690) < 21_845 for _ in range(4000))
    assert 1880 < low < 2120  # a plain remainder would give about 2670


def test_the_stream_is_sha256_of_seed_and_counter():
    """Saved hands depend on this never changing."""
    stream = hashlib.sha256(b"seed:0").digest() + hashlib.sha256(b"seed:1").digest()
    chance = Chance("seed")
    assert b"".join(chance.below(1 << 16).to_bytes(2) for _ in range(32)) == stream
