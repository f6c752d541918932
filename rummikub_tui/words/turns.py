"""What everyone saw a player do, and what is worth announcing."""

from collections.abc import Sequence

from rummikub_tui.engine.view import SeenTurn, View
from rummikub_tui.i18n.language import say
from rummikub_tui.words.common import tile_count
from rummikub_tui.words.sets import MOST_NAMED, some_tiles


def turn_report(name: str, turn: SeenTurn, most_named: int = MOST_NAMED) -> str:
    """Return what a player did in a turn, and that they first took it back if they did."""
    report = _move_report(name, turn, most_named)
    if turn.taken_back:
        return say("{name} took the turn back and tried again.", name=name) + " " + report
    return report


def _move_report(name: str, turn: SeenTurn, most_named: int) -> str:
    # Translators: {tiles} is either tiles, "black 1-3", or a count, "3 tiles".
    tiles = some_tiles(turn.played, most_named) if turn.played else tile_count(turn.tiles_drawn)
    if not turn.timed_out:
        if turn.played:
            return say("{name} played {tiles}.", name=name, tiles=tiles)
        if turn.tiles_drawn:
            return say("{name} drew {tiles}.", name=name, tiles=tiles)
        return say("{name} passed.", name=name)
    if turn.forced:
        return say("Time ran out for {name}, so the game played {tiles} for them.", name=name, tiles=tiles)
    if turn.played:
        return say("Time ran out for {name}, who played {tiles}; the move stands.", name=name, tiles=tiles)
    if turn.tiles_drawn and turn.put_back:
        return say(
            "Time ran out for {name}, who drew {tiles}; the table was put back.", name=name, tiles=tiles
        )
    if turn.tiles_drawn:
        return say("Time ran out for {name}, who drew {tiles}.", name=name, tiles=tiles)
    if turn.put_back:
        return say("Time ran out for {name}, who passed; the table was put back.", name=name)
    return say("Time ran out for {name}, who passed.", name=name)


def announcements(view: View, names: Sequence[str], turns: Sequence[SeenTurn]) -> list[str]:
    """A first meld in one of these turns, a last tile and an empty pool."""
    opened = [say("{name} has opened!", name=names[turn.seat]) for turn in turns if turn.first_meld]
    nearly_out = [
        say("{name} has one tile left!", name=name)
        for name, tiles in zip(names, view.tile_counts, strict=True)
        if tiles == 1
    ]
    return [*opened, *nearly_out, *([] if view.pool_size else [say("The pool is empty!")])]
