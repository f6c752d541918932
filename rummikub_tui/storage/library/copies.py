"""Telling apart the copies of a match that sync tools and backups leave.

A copy whose events another copy also holds is only an earlier state, and the furthest stands for both.
Copies with different moves are separate entries.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rummikub_tui.storage.library.summary import FileInfo, Summary

Copies = Mapping[Path, FileInfo]  # the files of one match


@dataclass(frozen=True)
class ListedMatch:
    """One entry in the list of matches."""

    summary: Summary  # of the furthest copy
    paths: tuple[Path, ...]  # that copy, and those that are only earlier states of it
    has_rival: bool = False  # another entry is the same match with different moves
    counts: bool = True  # in the standings, which take only the furthest of such entries

    @property
    def can_go_on(self) -> bool:
        return not self.summary.finished


def entries_of(summaries: Sequence[Summary], copies: Copies) -> list[ListedMatch]:
    """Return an entry for each way that one match has gone, the most recently played first."""

    def rank(copy: Summary) -> tuple[object, ...]:
        info = copies[copy.path]
        has_its_turn = info.turn_after == copy.event_count
        is_original = -len(copy.path.name)  # copies get longer names
        return *how_far(copy, info), has_its_turn, info.played, is_original

    ways: list[list[Summary]] = []  # each begins with its furthest copy
    for copy in sorted(summaries, key=rank, reverse=True):
        if way := next((way for way in ways if way[0].carries_on(copy)), None):
            way.append(copy)
        else:
            ways.append([copy])
    counted = max(ways, key=lambda way: way[0].finished, default=None)
    ways.sort(key=lambda way: max(copies[copy.path].played for copy in way), reverse=True)
    return [
        ListedMatch(way[0], tuple(copy.path for copy in way), len(ways) > 1, way is counted) for way in ways
    ]


def how_far(copy: Summary, info: FileInfo) -> tuple[int, bool]:
    """Return a key by which the further copy is the greater, and of two equally far the sound one.

    A copy whose turn file shows that moves are missing keeps its rank, or the loss would go untold.
    """
    shows_a_loss = (info.turn_after or 0) > copy.event_count
    return copy.event_count, shows_a_loss or not (copy.damage or info.has_damaged_turn)
