from collections import Counter

from c64mine.chance import Chance


def test_streams_of_one_seed_differ_and_repeat():
    def draws(stream):
        return Chance(7, stream).sample(range(100), 5)

    assert draws("yard") == draws("yard") != draws("gopher")


def test_every_order_is_as_likely_as_another():
    chance = Chance(1)
    orders = Counter(tuple(chance.sample("abc", 3)) for _ in range(6000))

    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
