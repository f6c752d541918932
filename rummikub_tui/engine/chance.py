"""Seeded chance that gives the same results on every machine and Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Gives seeded random choices. All are built on `random()`, which alone Python promises not to change."""

    def __init__(self, *seed: int | str) -> None:
        self._random = Random("/".join(map(str, seed))).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
