"""Where the game keeps its files."""

import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path, user_data_path, user_documents_path

from rummikub_tui.engine.errors import BadInput, quoted

APP_NAME = "rummikub-tui"
SPARE_FOLDER = "rummikub-spare"


def data_folder() -> Path:
    """Return the folder for matches, progress and settings: RUMMIKUB_HOME, or else the system's choice."""
    if chosen := _chosen_folder():
        return chosen
    folder = user_data_path(APP_NAME, appauthor=False)
    if sys.platform == "darwin":
        # Newer versions of platformdirs obey XDG_DATA_HOME here too. That must not hide what is saved.
        usual = Path.home() / "Library/Application Support" / APP_NAME
        return folder if folder.is_dir() and not usual.is_dir() else usual
    return folder


def matches_folder() -> Path:
    return data_folder() / "matches"


def cache_folder() -> Path:
    """Return the cache's folder. It lies apart from the data, since it need not be synced or backed up."""
    chosen = _chosen_folder()
    return chosen / "cache" if chosen else user_cache_path(APP_NAME, appauthor=False)


def exports_folder() -> Path:
    """Return where the Export buttons write: the folder in which people look for their documents."""
    if chosen := _chosen_folder():
        return chosen / "exports"
    documents = user_documents_path()
    return documents if documents.is_dir() else Path.home()


def spare_folders() -> list[Path]:
    """Return the places to try, best first, for what could not be saved in the data folder."""
    folders = []
    with suppress(RuntimeError):  # there is no home folder
        folders.append(Path.home() / SPARE_FOLDER)
    with suppress(OSError):  # other accounts share this folder, so the name is one that they cannot foresee
        folders.append(Path(tempfile.gettempdir()) / f"{SPARE_FOLDER}-{os.urandom(4).hex()}")
    return folders


def is_spare_folder(folder: Path) -> bool:
    return folder.absolute().name.startswith(SPARE_FOLDER)


def jsonl_files(folder: Path) -> list[Path]:
    """Return the files of JSON lines in a folder, or none if it cannot be read."""
    try:
        return [path for path in folder.iterdir() if _is_jsonl_name(path.name)]
    except OSError:
        return []


def is_listed(path: Path) -> bool:
    """Return whether the game finds this match without being told its file."""
    return _is_jsonl_name(path.name) and os.path.realpath(path.parent) == os.path.realpath(matches_folder())


def _is_jsonl_name(name: str) -> bool:
    """Return whether a name ends in .jsonl, unless a dot or tilde marks it as another program's file."""
    return name.lower().endswith(".jsonl") and not name.startswith((".", "~"))


def _chosen_folder() -> Path | None:
    chosen = os.environ.get("RUMMIKUB_HOME")
    try:
        return Path(chosen).expanduser().absolute() if chosen else None
    except RuntimeError:
        raise BadInput(
            "The home folder in {folder} is not known. Set RUMMIKUB_HOME to a full path.",
            folder=quoted(chosen),
        ) from None
