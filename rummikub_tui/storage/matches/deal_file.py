"""The file of `play --deal`: one line of tiles for each round."""

from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.notation import Ambiguity, Vocabulary, read_table
from rummikub_tui.engine.setup import ROUNDS
from rummikub_tui.engine.tiles import Tiles, require_in_box, tiles_on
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


def read_deals(path: Path, vocabulary: Vocabulary) -> tuple[tuple[Tiles, ...], list[Ambiguity]]:
    """The deals, and the spellings in them that have two readings."""
    with open_for_reading(path) as stream:  # which may be a pipe
        raw = read_limited(stream, path, SMALL_FILE_LIMIT)
    deals = []
    ambiguities: list[Ambiguity] = []
    for number, line in numbered_lines(raw, encoding_of(raw)):
        try:
            require_readable(line, LONGEST_DEAL)
            written = read_table(line, vocabulary)
            tiles = tiles_on(written.sets)
            ambiguities += written.ambiguities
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
    return tuple(deals), ambiguities
