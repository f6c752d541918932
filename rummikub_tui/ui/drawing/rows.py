"""One row of the table: the sets in it from left to right, and how they slide aside for each other."""

from dataclasses import dataclass, replace
from typing import NamedTuple

SET_GAP = 2  # the fewest columns between two sets


class Cell(NamedTuple):
    """A row of tiles, and a column: counted in characters on the table, and in tiles on the rack."""

    row: int
    column: int


class Span(NamedTuple):
    """The columns that one set covers."""

    set_index: int
    column: int
    width: int

    @property
    def end(self) -> int:
        return self.column + self.width


@dataclass(frozen=True)
class Row:
    """The sets of a row, in order. They may overlap until `slid_apart` has been called."""

    columns: int
    spans: tuple[Span, ...] = ()

    @property
    def spare(self) -> int:
        """The columns that would be free if the sets were pushed together. Below 0 the row is too full."""
        return self.columns + SET_GAP - sum(span.width + SET_GAP for span in self.spans)

    def spare_with(self, width: int) -> int:
        """Return what `spare` would be with one more set of this width."""
        return self.spare - width - SET_GAP

    @property
    def holes(self) -> list[range]:
        """The columns that a set could cover, before, between and after the others. Some are empty."""
        starts = [0, *(span.end + SET_GAP for span in self.spans)]
        stops = [*(span.column - SET_GAP for span in self.spans), self.columns]
        return list(map(range, starts, stops))

    @property
    def widest_hole(self) -> range:
        return max(reversed(self.holes), key=len)

    def without(self, set_index: int) -> "Row":
        return replace(self, spans=tuple(span for span in self.spans if span.set_index != set_index))

    def with_set(self, new: Span) -> "Row":
        """Return the row with one more set, for which the others have slid aside. It must have room."""
        at = sum(span.column + span.end <= new.column + new.end for span in self.spans)
        return replace(self, spans=(*self.spans[:at], new, *self.spans[at:])).slid_apart(new.set_index)

    def slid_apart(self, set_index: int) -> "Row":
        """Push the other sets away from this one until none overlap. Only the row's ends push back."""
        spans, lowest, spare = [], 0, self.spare
        for span in self.spans:
            spans.append(span._replace(column=max(lowest, min(span.column, lowest + spare))))
            lowest += span.width + SET_GAP
        still = [span.set_index for span in spans].index(set_index)
        for at in range(still + 1, len(spans)):
            spans[at] = spans[at]._replace(column=max(spans[at].column, spans[at - 1].end + SET_GAP))
        for at in reversed(range(still)):
            highest = spans[at + 1].column - SET_GAP - spans[at].width
            spans[at] = spans[at]._replace(column=min(spans[at].column, highest))
        return replace(self, spans=tuple(spans))
