"""A position as text: read from a form, a flag or a batch, and written as a command to share."""

from rummikub_tui.command_line import command_to_type
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import Vocabulary, format_table, format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.referee import Position, checked_position
from rummikub_tui.engine.refusals import NoSetReason, no_set_reason, why_no_set
from rummikub_tui.engine.rules import Rules, Topic, rules_for
from rummikub_tui.engine.sets import LONGEST_RUN, SMALLEST_SET, is_valid
from rummikub_tui.engine.tiles import Table, Tiles, require_in_box, tiles_on, without
from rummikub_tui.solver import best_move


def read_position(table: str, rack: str, opened: bool, vocabulary: Vocabulary) -> Position:
    """Read a position, refusing one that no game could reach. A table without borders is arranged."""
    sets, tiles = parse_table(table, vocabulary), parse_tiles(rack, vocabulary)
    if len(sets) == 1 and not is_valid(sets[0]):
        require_in_box(sets[0] + tiles)
        sets = _cut_into_sets(sets[0]) or _sorted_into_sets(sets[0])
    return checked_position(sets, tiles, opened)


def _cut_into_sets(tiles: Tiles) -> Table | None:
    """Return the fewest sets that the tiles make in the order written, which is most likely how they lay."""
    best: dict[int, Table] = {len(tiles): ()}  # for the tiles from each place on
    for start in reversed(range(len(tiles))):
        ends = range(start + LONGEST_RUN, start + SMALLEST_SET - 1, -1)
        ways = [(tiles[start:end], *best[end]) for end in ends if end in best and is_valid(tiles[start:end])]
        if ways:
            best[start] = min(ways, key=len)
    return best.get(0)


def _sorted_into_sets(tiles: Tiles) -> Table:
    best = best_move(Position((), tiles), tidy=False)
    sets = best.after if best else ()
    if left_over := without(tiles, tiles_on(sets)):
        error = Message(
            'The table cannot be arranged into sets: "{tiles}" would be left over.', tiles=left_over
        )
        meant_as_one_set = (
            len(left_over) == len(tiles) or no_set_reason(tiles)[0] is NoSetReason.ROUND_THE_CORNER
        )
        raise (
            BadInput("{error} {why}", error=error, why=why_no_set(tiles))
            if meant_as_one_set
            else BadInput(error)
        )
    return sets


def share_command(position: Position, rules: Rules) -> str:
    """Return the command that sets this position up. Bash, PowerShell and cmd read its flags alike."""
    words = [command_to_type("practice")]
    if not position.opened:
        words.append("--not-opened")
    for rule in rules_for("practice"):
        value = getattr(rules, rule.name)
        if value != rule.default and not (position.opened and rule.topic is Topic.FIRST_MELD):
            words += [rule.flag] if value is True else [rule.flag, str(value)]
    words += _tiles_flag("--rack", format_tiles(sorted(position.rack)))
    words += _tiles_flag("--table", format_table(position.table, rules))
    return " ".join(words)


def _tiles_flag(flag: str, tiles: str) -> list[str]:
    # Only double quotes work in cmd, and Windows PowerShell drops an empty pair of them.
    return [flag, f'"{tiles}"'] if tiles else []
