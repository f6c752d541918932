"""Writing scores for other programs: the workbook of the Export buttons, and the file of `--output`."""

import errno
import os
import re
from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.storage.files.disk import make_folder, replace_file
from rummikub_tui.storage.files.errors import cannot_write, file_error
from rummikub_tui.storage.files.folders import cache_folder, data_folder, exports_folder, matches_folder
from rummikub_tui.storage.files.text import SMALL_FILE_LIMIT
from rummikub_tui.storage.spreadsheets import SheetRow, as_xlsx

_SAVED_LINE = re.compile(rb'"format"\s*:\s*"rummikub-|"event"\s*:')
_NAME_IN_DATA_FOLDER = re.compile(r"settings\.json|.*progress.*\.jsonl|[^.]*")  # the last is any bare name
_NAME_IN_MATCHES_FOLDER = re.compile(r".*\.(jsonl|turn)")


def export_workbook(name: str, rows: Iterable[SheetRow]) -> Path:
    """Write the rows to a new .xlsx file among the player's documents, and return its path."""
    stem = f"rummikub-{name}-{date.today()}"
    paths = (
        exports_folder() / (f"{stem}-{number}.xlsx" if number > 1 else f"{stem}.xlsx") for number in count(1)
    )
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        make_folder(path.parent)
        replace_file(path, as_xlsx(rows), sync=False)
    except OSError as error:
        raise cannot_write(path, error) from None
    return path


def write_output(path: Path, content: bytes) -> None:
    """Write a file that the user named, unless the game keeps it. A failure leaves the old one whole."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device, which cannot be replaced
        elif _is_kept_by_the_game(Path(os.path.realpath(path))):
            raise file_error(
                path, BadInput("The game keeps a saved match or other data under this name. Choose another.")
            )
        elif path.exists() and not os.access(path, os.W_OK):  # a rename would get round that
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))
        else:
            replace_file(path, content, sync=True)
    except OSError as error:
        raise cannot_write(path, error) from None


def _is_kept_by_the_game(path: Path) -> bool:
    """Return whether a path is one of the game's own files.

    Names and places tell even if the file is damaged, and its content tells wherever it lies.
    """
    folder, name = str(path.parent), path.name.lower()
    if (
        (folder == os.path.realpath(data_folder()) and _NAME_IN_DATA_FOLDER.fullmatch(name))
        or (folder == os.path.realpath(matches_folder()) and _NAME_IN_MATCHES_FOLDER.fullmatch(name))
        or path.is_relative_to(os.path.realpath(cache_folder()))
    ):
        return True
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return bool(_SAVED_LINE.search(stream.read(SMALL_FILE_LIMIT.size)))
