"""The saved match that a command reads."""

from pathlib import Path

from rummikub_tui.cli.streams import tell
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.storage.library.saved_matches import latest
from rummikub_tui.storage.matches.match_file import read_match
from rummikub_tui.storage.matches.match_format import SavedMatch
from rummikub_tui.words.files import shown_path

READ_IN_PART = 2  # the exit status, as for other bad input


def match_to_read(path: Path | None) -> tuple[SavedMatch, int]:
    """Return the named match or the latest, and the exit status that reading it has earned.

    Whatever could not be read is named on standard error.
    """
    problems = []
    if path is None:
        entry, passed_over = latest()
        path, problems = entry.summary.path, [*map(translate, passed_over)]
    saved = read_match(path)
    if saved.damage:
        damage = saved.damage.filled(file=shown_path(path))
        problems.append(say("{damage} Only the part before that is shown.", damage=damage))
    for problem in problems:
        tell(problem)
    return saved, READ_IN_PART if problems else 0
