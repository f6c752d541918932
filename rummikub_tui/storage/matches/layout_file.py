"""Where the sets lay before each turn of a match, so that looking back shows the table as people saw it.

It belongs to this machine's screen, so it is kept in the cache, and losing it loses nothing else.
"""

import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.disk import PRIVATE_FILE, make_folder
from rummikub_tui.storage.files.folders import cache_folder
from rummikub_tui.storage.files.records import count_field, parse_record
from rummikub_tui.storage.matches.turn_file import SavedLayout, layout_record, read_layout


def append_layout(started: datetime, round_index: int, turns_played: int, layout: SavedLayout) -> None:
    """Add a line to the round's file, if the disk allows."""
    path = _path(started, round_index)
    with suppress(OSError):
        make_folder(path.parent)
        path.touch(PRIVATE_FILE)
        with path.open("a", encoding="utf-8") as stream:
            stream.write(json.dumps({"turns_played": turns_played, **layout_record(layout)}) + "\n")


def read_layouts(started: datetime, round_index: int) -> dict[int, SavedLayout]:
    """Return the last layout that was kept after each number of turns. Damaged lines are left out."""
    layouts = {}
    with suppress(OSError):
        for line in _path(started, round_index).read_text("utf-8", errors="replace").splitlines():
            with suppress(BadInput):
                record = parse_record(line)
                layouts[count_field(record, "turns_played")] = read_layout(record)
    return layouts


def _path(started: datetime, round_index: int) -> Path:
    return cache_folder() / "layouts" / f"{started:%Y%m%d-%H%M%S}-round-{round_index + 1}.jsonl"
