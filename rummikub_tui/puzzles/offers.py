"""Which practice can be asked for."""

from enum import auto

from rummikub_tui.engine.errors import BadInput, Cause
from rummikub_tui.engine.referee import Position
from rummikub_tui.puzzles.puzzle import LEVELS, Kind
from rummikub_tui.puzzles.tags import TAGS


class NotOffered(Cause):
    LEVEL = auto()
    TAG = auto()
    TAG_AT_LEVEL = auto()
    KIND = auto()
    TAG_OF_KIND = auto()
    COUNT = auto()
    EMPTY_RACK = auto()
    SEVERAL_AT_ONCE = auto()
    RUSH_WITH_CLOCK = auto()


def levels_for(tag: str | None) -> range:
    """The levels at which the tag can be drilled."""
    # Without a joker, taking a set apart nearly always changes three sets or more.
    return LEVELS[1:] if tag == "regroup" else LEVELS


def require_offered(level: int | None, tag: str | None, kind: str | None = None) -> None:
    """None leaves that choice open."""
    if level is not None and level not in LEVELS:
        raise BadInput(NotOffered.LEVEL, level=level)
    if tag is not None and tag not in TAGS:
        raise BadInput(NotOffered.TAG, tag=tag)
    if level is not None and level not in levels_for(tag):
        raise BadInput(NotOffered.TAG_AT_LEVEL, tag=tag, level=level)
    if kind is not None and kind not in list(Kind):
        raise BadInput(NotOffered.KIND, kind=kind)
    if tag is not None and kind not in (None, Kind.ALL):
        raise BadInput(NotOffered.TAG_OF_KIND)


def require_rack(position: Position) -> None:
    if not position.rack:
        raise BadInput(NotOffered.EMPTY_RACK)
