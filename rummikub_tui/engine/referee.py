"""Judging a move by the table that it leaves."""

from dataclasses import dataclass

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.jokers import broken_lock, moved_joker, stands_for
from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.notation import parse_table, parse_tiles
from rummikub_tui.engine.refusals import Reason, Refusal, why_no_set
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import as_laid, changed_sets, is_valid, value_of
from rummikub_tui.engine.tiles import Table, Tiles, require_in_box, tiles_on, without


@dataclass(frozen=True)
class Position:
    """What one player has before them at the start of a turn."""

    table: Table
    rack: Tiles
    opened: bool = True


def parse_position(table: str, rack: str, opened: bool = True) -> Position:
    return checked_position(parse_table(table), parse_tiles(rack), opened)


def checked_position(table: Table, rack: Tiles, opened: bool) -> Position:
    """Return the position, or raise BadInput if no game could reach it."""
    require_in_box(tiles_on(table) + rack)
    for tiles in table:
        if not is_valid(tiles):
            raise BadInput(
                "The table must start with valid sets, with | between them. {why}", why=why_no_set(tiles)
            )
    return Position(as_laid(table), rack, opened)


def tiles_played(before: Table, after: Table) -> Tiles:
    return without(tiles_on(after), tiles_on(before))


def rack_left(position: Position, after: Table) -> Tiles:
    """Return what is still on the rack when the table lies like this."""
    return without(position.rack, tiles_played(position.table, after))


def judge(position: Position, after: Table, rules: Rules = STANDARD_RULES) -> Refusal | None:
    """Return why the player may not end their turn with this table, or None if they may."""
    played = tiles_played(position.table, after)
    if strangers := without(played, position.rack):
        return Refusal(Reason.NOT_YOUR_TILE, strangers)
    if gone := without(tiles_on(position.table), tiles_on(after)):
        return Refusal(Reason.TABLE_TILE_MISSING, gone)
    for tiles in after:
        if not is_valid(tiles):
            return Refusal(Reason.INVALID_SET, tiles)
    if not played:
        return Refusal(Reason.NOTHING_PLAYED)
    refusal = None if position.opened else _judge_first_meld(position.table, after, rules)
    return refusal or judge_locks(position.table, after, rules)


def judge_locks(before: Table, after: Table, rules: Rules) -> Refusal | None:
    """Return the refusal for a broken locked set, or None. `after` may be a table in mid-turn."""
    locked = broken_lock(before, after) if rules.jokers_locked else None
    if not locked:
        return None
    moved = moved_joker(locked, after)
    tiles = stands_for(locked)[moved or 0]
    return Refusal(Reason.JOKER_LOCKED, tiles, locked_set=locked, joker_moved=moved is not None)


def _judge_first_meld(before: Table, after: Table, rules: Rules) -> Refusal | None:
    if not rules.play_on and (touched := changed_sets(before, after)):
        return Refusal(Reason.TABLE_LOCKED, touched[0])
    worth = first_meld_worth(before, after, rules)
    if worth == 0 and rules.meld == 0:
        # Even a meld of nothing has to be a set.
        return Refusal(Reason.TABLE_LOCKED, changed_sets(before, after)[0])
    if worth < rules.meld:
        return Refusal(Reason.MELD_TOO_LOW, tiles_played(before, after), worth, rules.meld)
    return None


def first_meld_worth(before: Table, after: Table, rules: Rules) -> int:
    """Return what the tiles played so far count towards the first meld."""
    new_sets = changed_sets(after, before)
    if not rules.play_on:
        return value_of(new_sets)
    on_their_own = 0 if changed_sets(before, after) else value_of(new_sets)
    return max(on_their_own, meld_worth(tiles_played(before, after), rules.meld))
