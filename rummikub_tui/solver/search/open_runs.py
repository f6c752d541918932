"""The runs of one colour that are open between one number and the next."""

from itertools import product
from typing import NamedTuple


class OpenRuns(NamedTuple):
    """How many runs have one tile so far, how many two, and how many three or more."""

    ones: int = 0
    twos: int = 0
    longs: int = 0

    @property
    def short(self) -> int:
        return self.ones + self.twos

    def after(self, laid: int) -> "OpenRuns":
        """Short runs get the tiles first, then long ones: going on is never worse than starting again."""
        going_on = min(self.longs, laid - self.short)
        return OpenRuns(laid - self.short - going_on, self.ones, self.twos + going_on)


# A third run needs a joker, and that joker can as well go on the end of one of the other two.
USUAL_RUNS = 2
ALL_OPEN_RUNS = tuple(
    OpenRuns(ones, twos, longs)
    for ones, twos, longs in product(range(USUAL_RUNS + 1), repeat=3)
    if ones + twos + longs <= USUAL_RUNS
)
RUNS_INDEX = {runs: index for index, runs in enumerate(ALL_OPEN_RUNS)}
# Long runs may stop or go on, so whatever can follow other open runs can follow these.
FREEST = OpenRuns(longs=USUAL_RUNS)
