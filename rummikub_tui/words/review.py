"""The sentence that says what a player could have done at a missed turn."""

from rummikub_tui.i18n.language import say
from rummikub_tui.puzzles.misses import Miss, MissKind
from rummikub_tui.words.common import tile_count


def what_was_missed(miss: Miss, name: str) -> str:
    slots = {"name": name, "tiles": tile_count(len(miss.possible))}
    if miss.kind is MissKind.OPEN:
        return say("{name} could have opened with {tiles}.", **slots)
    if miss.kind is MissKind.GO_OUT:
        return say("{name} could have gone out with {tiles}.", **slots)
    if miss.played:
        return say("{name} played {some}, and could have played {tiles}.", some=len(miss.played), **slots)
    return say("{name} could have played {tiles}.", **slots)
