"""`rummikub resume` and `rummikub replay`: a saved match on screen."""

from argparse import Namespace
from pathlib import Path

from rummikub_tui.cli.matches import READ_IN_PART, match_to_read
from rummikub_tui.cli.phone_flags import phones_from
from rummikub_tui.cli.screens import claim_terminal, show, show_match
from rummikub_tui.cli.streams import tell
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.i18n.language import translate
from rummikub_tui.session.replay import require_replayable
from rummikub_tui.storage.library.saved_matches import latest, resume_match
from rummikub_tui.storage.matches.match_file import MatchFile


def resume(arguments: Namespace) -> int:
    phones = phones_from(arguments)
    file = match_to_resume(arguments.file)
    try:
        if phones and file.match.setup.real_tiles:
            raise BadInput("This is a score pad for real tiles, so it has no racks for phones.")
        claim_terminal()
    except BadInput:
        file.close()
        raise
    status = show_match(file, phones)
    if file.damage:
        tell(translate(file.damage))
    return status or (READ_IN_PART if file.damage else 0)


def replay(arguments: Namespace) -> int:
    saved, status = match_to_read(arguments.file)
    require_replayable(saved)
    claim_terminal()
    from rummikub_tui.ui.match.look_back import LookBackScene

    return show(lambda: LookBackScene(saved)) or status


def match_to_resume(path: Path | None) -> MatchFile:
    """Open the named match for play, or the latest unfinished one."""
    if path:
        return resume_match(path)
    entry, passed_over = latest(unfinished=True)
    file = resume_match(entry.summary.path)
    file.notices += passed_over[:1]
    return file
