"""The small file beside a match for what is not yet a move: the unfinished turn, and how things lay."""

import errno
import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.storage.files.disk import make_folder, modified_at, replace_file
from rummikub_tui.storage.files.folders import data_folder, matches_folder
from rummikub_tui.storage.files.records import (
    Record,
    choice_field,
    count_field,
    field,
    list_field,
    parse_record,
    require_format,
)
from rummikub_tui.storage.files.text import LONGEST_LINE, SMALL_FILE_LIMIT, Limit, numbered_lines, read_whole
from rummikub_tui.storage.matches.match_format import VERSION, table_text

FORMAT = "rummikub-turn"
TURN_SUFFIX = ".turn"
STAMPS = range(2**53)
SORTS = BY_COLOUR, BY_NUMBER, BY_SETS, OWN = "colour", "number", "sets", "own"
_PAD_LISTS = "pad_earlier", "pad_typed"


class RackOrder(NamedTuple):
    """How a player has arranged their rack."""

    sort: str = BY_COLOUR
    tiles: Tiles = ()  # matters only for the player's own order
    places: tuple[tuple[int, int], ...] = ()  # a row and a column for each tile; without them, one row


class SavedLayout(NamedTuple):
    """Where each set of a table lay on the screen."""

    window: tuple[int, int]
    tile_height: int
    table: Table
    cells: tuple[tuple[int, int], ...]  # for each set: its row in tiles, and its column in characters


@dataclass(frozen=True)
class LeftTurn:
    """How a person left their finished turn, in case it is taken back."""

    index: int  # among the turns of the round
    table: Table
    milliseconds_used: int
    milliseconds_given: int = 0


class SavedPadTurn(NamedTuple):
    """A turn on the score pad: whose it was, and how its clock stood."""

    seat: int
    milliseconds_used: int
    milliseconds_given: int


class SavedTurn(NamedTuple):
    """What a turn file holds."""

    after_events: int  # ties it to one turn, so that it cannot come back in a later one
    orders: tuple[RackOrder, ...]
    table: Table | None = None  # None until the cover has been lifted
    milliseconds_used: int = 0
    layout: SavedLayout | None = None
    played: int = 0  # from `next_stamp`, and filled in by the match's file
    last_turn: LeftTurn | None = None
    pad_seat: int | None = None  # whose clock runs on a score pad
    milliseconds_given: int = 0  # beyond the clock's limit
    pad_earlier: tuple[SavedPadTurn, ...] = ()  # the turns that the pad can go back to, oldest first
    pad_typed: tuple[tuple[int, tuple[str, ...]], ...] = ()  # a round's index, and its form's text by seat

    @property
    def holds_work(self) -> bool:
        """Whether a player would miss it: a turn has begun, or a rack has been arranged or typed."""
        typed = any(any(racks) for _, racks in self.pad_typed)
        return self.table is not None or typed or any(order.sort == OWN for order in self.orders)


class TurnFile:
    """Reads and writes one turn file. It remembers what that held, to tell when another program writes it."""

    def __init__(self, match_path: Path) -> None:
        self.path = turn_path(match_path)
        self._on_disk = b""

    def read(self) -> SavedTurn | None:
        if not os.path.exists(self.path):  # noqa: PTH110 (Path.exists can raise)
            return None
        self._on_disk = read_whole(self.path, SMALL_FILE_LIMIT)
        return _parse(self._on_disk)

    def read_if_changed(self) -> SavedTurn | None:
        """Return what another program has put there since our last read or write, if it makes sense."""
        known, self._on_disk = self._on_disk, b""
        with suppress(BadInput):
            self._on_disk = read_whole(self.path, SMALL_FILE_LIMIT)
            if self._on_disk != known:
                return _parse(self._on_disk)
        return None

    def holds(self, saved_turn: SavedTurn) -> bool:
        """Return whether the file held this turn, with any stamp, when it was last read or written."""
        with suppress(BadInput):
            return _record(_parse(self._on_disk)._replace(played=0)) == _record(saved_turn._replace(played=0))
        return False

    def write(self, saved_turn: SavedTurn, retries: int = 0) -> None:
        content = json.dumps(_record(saved_turn)).encode() + b"\n"
        if len(content) > LONGEST_LINE:  # it could not be read back
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        if content != self._on_disk:
            # Written every second, so it does not wait for the disk. Only a power cut can lose it.
            replace_file(self.path, content, sync=False, retries=retries)
            self._on_disk = content


def turn_path(match_path: Path) -> Path:
    return match_path.with_name(match_path.name + TURN_SUFFIX)


def read_saved_turn(match_path: Path) -> SavedTurn | None:
    return TurnFile(match_path).read()


def next_stamp() -> int:
    """Return the time in milliseconds since 1970, but always later than the last stamp.

    Matches are ordered by these stamps, so setting the clock back does not change which is the latest.
    """
    path, last = data_folder() / "last-played", 0
    try:
        last = int(read_whole(path, Limit(size=15)))
    except (BadInput, ValueError):
        with suppress(OSError):  # matches without a stamp go by the times of their files
            last = max(map(modified_at, matches_folder().iterdir()), default=0)
    stamp = max(time.time_ns() // 10**6, last + 1)
    with suppress(OSError):
        make_folder(path.parent)
        replace_file(path, str(stamp).encode(), sync=False)
    return stamp


def _record(saved_turn: SavedTurn) -> Record:
    earlier = [turn._asdict() for turn in saved_turn.pad_earlier]
    typed = [{"round_index": index, "racks": list(racks)} for index, racks in saved_turn.pad_typed]
    return {
        "format": FORMAT,
        "version": VERSION,
        "after_events": saved_turn.after_events,
        "table": None if saved_turn.table is None else table_text(saved_turn.table),
        **_time_record(saved_turn),
        "racks": [_order_record(order) for order in saved_turn.orders],
        "layout": saved_turn.layout and layout_record(saved_turn.layout),
        "played": saved_turn.played,
        "last_turn": saved_turn.last_turn and _left_turn_record(saved_turn.last_turn),
        **({} if saved_turn.pad_seat is None else {"pad_seat": saved_turn.pad_seat}),
        **({"pad_earlier": earlier} if earlier else {}),
        **({"pad_typed": typed} if typed else {}),
    }


def _parse(raw: bytes) -> SavedTurn:
    record = parse_record(" ".join(line for _, line in numbered_lines(raw)))
    require_format(record, FORMAT, VERSION)
    orders = tuple(map(_read_order, list_field(record, "racks", dict)))
    table = None if record.get("table") is None else parse_table(field(record, "table", str))
    used, given = _read_time(record)
    layout = None if record.get("layout") is None else read_layout(field(record, "layout", dict))
    played = count_field(record, "played", STAMPS, default=0)
    last = None if record.get("last_turn") is None else _read_left_turn(field(record, "last_turn", dict))
    seat = count_field(record, "pad_seat", default=None)
    events = field(record, "after_events", int)
    earlier, typed = (list_field(record, name, dict) if name in record else [] for name in _PAD_LISTS)
    pad_earlier = tuple(SavedPadTurn(count_field(turn, "seat"), *_read_time(turn)) for turn in earlier)
    pad_typed = tuple((count_field(it, "round_index"), tuple(list_field(it, "racks", str))) for it in typed)
    return SavedTurn(events, orders, table, used, layout, played, last, seat, given, pad_earlier, pad_typed)


def _order_record(order: RackOrder) -> Record:
    return {"sort": order.sort, "tiles": format_tiles(order.tiles), "places": _cell_records(order.places)}


def _read_order(record: Record) -> RackOrder:
    tiles = parse_tiles(field(record, "tiles", str))
    places = _read_cells(record, "places", len(tiles)) if record.get("places") else ()
    return RackOrder(choice_field(record, "sort", SORTS), tiles, places)


def _cell_records(cells: tuple[tuple[int, int], ...]) -> list[Record]:
    return [{"row": row, "column": column} for row, column in cells]


def _read_cells(record: Record, name: str, count: int) -> tuple[tuple[int, int], ...]:
    cells = list_field(record, name, dict)
    if len(cells) != count:
        raise BadInput('The field "{name}" is missing.', name=name)
    return tuple((count_field(cell, "row"), count_field(cell, "column")) for cell in cells)


def _left_turn_record(turn: LeftTurn) -> Record:
    return {
        "index": turn.index,
        "table": table_text(turn.table),
        **_time_record(turn),
    }


def _read_left_turn(record: Record) -> LeftTurn:
    return LeftTurn(
        count_field(record, "index"), parse_table(field(record, "table", str)), *_read_time(record)
    )


def _time_record(turn: SavedTurn | LeftTurn) -> Record:
    return {"milliseconds_used": turn.milliseconds_used, "milliseconds_given": turn.milliseconds_given}


def _read_time(record: Record) -> tuple[int, int]:
    return count_field(record, "milliseconds_used"), count_field(record, "milliseconds_given", default=0)


def layout_record(layout: SavedLayout) -> Record:
    return {
        "width": layout.window[0],
        "height": layout.window[1],
        "tile_height": layout.tile_height,
        "table": table_text(layout.table),
        "cells": _cell_records(layout.cells),
    }


def read_layout(record: Record) -> SavedLayout:
    width, height, tile_height = (count_field(record, name) for name in ("width", "height", "tile_height"))
    table = parse_table(field(record, "table", str))
    return SavedLayout((width, height), tile_height, table, _read_cells(record, "cells", len(table)))
