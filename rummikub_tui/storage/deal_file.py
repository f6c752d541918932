"""The file of `play --deal`: one line of tiles for each round."""

from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.setup import ROUNDS
from rummikub_tui.engine.tiles import Tiles, require_in_box
from rummikub_tui.storage.text_files import (
    file_error,
    lines_of,
    open_for_reading,
    read_limited,
    require_short,
)


def read_deals(path: Path) -> tuple[Tiles, ...]:
    with open_for_reading(path) as stream:
        raw = read_limited(stream, path)
    deals = []
    for number, line in lines_of(raw):
        try:
            require_short(line)
            tiles = parse_tiles(line)
            require_in_box(tiles)
        except BadInput as error:
            raise file_error(path, f"line {number}: {error}") from None
        if tiles:
            deals.append(tiles)
        if len(deals) > ROUNDS[-1]:
            raise file_error(path, f"A match has at most {ROUNDS[-1]} rounds, and this lists more.")
    if not deals:
        raise file_error(path, "No tiles are listed. Expected one line of tiles for each round.")
    return tuple(deals)
