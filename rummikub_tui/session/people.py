"""The one list of people that set-up, the score pad and practice all offer."""

from rummikub_tui.session.standings import Standings
from rummikub_tui.storage.progress.progress_file import ProgressFile


def known_people(standings: Standings, progress: ProgressFile) -> list[str]:
    """Return everyone who has played or practised, once each. The latest players come first."""
    return list({name.casefold(): name for name in (*standings.known_names, *progress.people)}.values())
