"""The file of `play --deal`: one line of tiles for each round."""

from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import Vocabulary, parse_tiles
from rummikub_tui.engine.setup import ROUNDS
from rummikub_tui.engine.tiles import Tiles, require_in_box
from rummikub_tui.storage.files.errors import file_error, line_error
from rummikub_tui.storage.files.text import (
    SMALL_FILE_LIMIT,
    encoding_of,
    numbered_lines,
    open_for_reading,
    read_limited,
    require_readable,
)

LONGEST_DEAL = 5_000  # characters; the whole box takes 350


def read_deals(path: Path, vocabulary: Vocabulary) -> tuple[Tiles, ...]:
    """Return the tiles that the file lists for each round."""
    with open_for_reading(path) as stream:  # which may be a pipe
        raw = read_limited(stream, path, SMALL_FILE_LIMIT)
    deals = []
    for number, line in numbered_lines(raw, encoding_of(raw)):
        try:
            require_readable(line, LONGEST_DEAL)
            tiles = parse_tiles(line, vocabulary)
            require_in_box(tiles)
        except BadInput as error:
            raise line_error(path, number, error) from None
        if tiles:
            deals.append(tiles)
        if len(deals) > ROUNDS[-1]:
            raise file_error(
                path, BadInput("A match has at most {limit} rounds, and this lists more.", limit=ROUNDS[-1])
            )
    if not deals:
        raise file_error(path, BadInput("No tiles are listed. Expected one line of tiles for each round."))
    return tuple(deals)
