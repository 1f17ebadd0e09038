"""Seeded chance that is the same on every machine.

Python promises a stable sequence only for `Random.random`, so everything is built on that.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """One named stream of a seed. Streams do not disturb each other."""

    def __init__(self, seed: int, stream: str = "") -> None:
        self.fraction = Random(f"{stream}:{seed}").random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` different items, in random order."""
        pool, fraction = list(items), self.fraction
        size = len(pool)
        for place in range(count):
            other = place + int(fraction() * (size - place))
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]
