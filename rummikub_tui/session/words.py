"""Times, scores, sets and turns in words, as several screens need them."""

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.sets import read_set
from rummikub_tui.engine.tiles import LETTERS, Tiles
from rummikub_tui.engine.view import SeenTurn

MOST_NAMED = 7  # more tiles than this are only counted


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def some_tiles(tiles: Tiles, most: int = MOST_NAMED) -> str:
    return format_tiles(tiles) if len(tiles) <= most else counted(len(tiles), "tile")


def set_name(tiles: Tiles) -> str:
    reading = read_set(tiles)
    if reading is None:
        return some_tiles(tiles)
    if reading.is_run:
        return f"the run {LETTERS[min(tiles).colour]}{reading.numbers[0]}-{reading.numbers[-1]}"
    return f"the group of {reading.numbers[0]}s"


def turn_report(name: str, turn: SeenTurn, most_named: int = MOST_NAMED) -> str:
    """What everyone saw a player do."""
    if turn.played:
        deed = f"played {some_tiles(turn.played, most_named)}"
    else:
        deed = f"drew {counted(turn.tiles_drawn, 'tile')}" if turn.tiles_drawn else "passed"
    if not turn.timed_out:
        return f"{name} {deed}."
    if turn.played:
        return f"Time ran out for {name}, who {deed}; the move stands."
    return f"Time ran out for {name}, who {deed}{'; the table was put back' if turn.put_back else ''}."
