"""What everyone saw a player do, and what is worth announcing."""

from collections.abc import Sequence

from rummikub_tui.engine.sets import read_as_laid
from rummikub_tui.engine.tiles import JOKER, Tile, Tiles
from rummikub_tui.engine.tracing import RACK, trace
from rummikub_tui.engine.view import SeenTurn, View
from rummikub_tui.i18n.language import all_of, say
from rummikub_tui.i18n.tiles import name_tiles
from rummikub_tui.words.common import tile_count
from rummikub_tui.words.sets import MOST_NAMED


def turn_report(name: str, turn: SeenTurn, most_named: int = MOST_NAMED) -> str:
    """Return what a player did in a turn, and that they first took it back if they did."""
    report = _move_report(name, turn, most_named)
    if turn.taken_back:
        return say("{name} took the turn back and tried again.", name=name) + " " + report
    return report


def _move_report(name: str, turn: SeenTurn, most_named: int) -> str:
    # Translators: {tiles} is either tiles, "black 1-3", or a count, "3 tiles".
    tiles = _tiles_laid(turn, most_named) if turn.played else tile_count(turn.tiles_drawn)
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


def _tiles_laid(turn: SeenTurn, most_named: int) -> str:
    """Name the tiles that came from the rack, set by set as they lie, or count them if that is too long."""
    names, named = [], 0
    for traced in trace(turn.table_before, turn.table_after):
        if laid := tuple(tile for tile, source in traced if source == RACK):
            whole_set = _whole_set(laid)
            names.append(whole_set or name_tiles(laid))
            named += 1 if whole_set else len(laid)
    if named > most_named:
        return tile_count(len(turn.played))
    return all_of(names)


def _whole_set(tiles: Tiles) -> str:
    """Name tiles that make a set, as "red 5-7" or "three 8s". Return an empty string if they make none."""
    if (reading := read_as_laid(tiles)) is None:
        return ""
    if reading.is_run:
        name = name_tiles(tuple(Tile(min(tiles).colour, number) for number in reading.numbers))
    elif len(tiles) == 3:
        name = say("three {number}s", number=reading.numbers[0])
    else:
        name = say("four {number}s", number=reading.numbers[0])
    if tiles.count(JOKER) == 2:
        return say("{set} with both jokers", set=name)
    return say("{set} with a joker", set=name) if JOKER in tiles else name


def announcements(view: View, names: Sequence[str], turn: SeenTurn | None) -> tuple[list[str], list[str]]:
    """Return a first meld, last tiles and an empty pool: those due to this turn, and the older ones."""
    new: list[str] = []
    old: list[str] = []
    if turn and turn.first_meld:
        new.append(say("{name} has opened!", name=names[turn.seat]))
    for seat, (name, tiles) in enumerate(zip(names, view.tile_counts, strict=True)):
        if tiles == 1:
            is_new = turn and turn.played and turn.seat == seat
            (new if is_new else old).append(say("{name} has one tile left!", name=name))
    if not view.pool_size:
        (new if turn and turn.tiles_drawn else old).append(say("The pool is empty!"))
    return new, old
