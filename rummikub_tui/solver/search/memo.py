"""A look-up table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Memo(dict[int, T]):
    """Quicker to make and to read than `functools.cache`. It never forgets, so keep its keys few."""

    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[int], T]) -> None:
        self._work_out = work_out

    def __missing__(self, key: int) -> T:
        value = self[key] = self._work_out(key)
        return value
