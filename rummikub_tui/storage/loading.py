"""Loading a match is replaying it: the engine checks every saved move again."""

from dataclasses import dataclass
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.match import Event, Match, advance, start_match
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.storage.journal import read_whole
from rummikub_tui.storage.match_format import Header, read_event, read_header
from rummikub_tui.storage.text_files import Record, file_error, lines_of, parse_record, require_short


@dataclass(frozen=True)
class SavedMatch:
    """The sound part of a file, and why loading stopped there if that was before the end."""

    path: Path
    header: Header
    match: Match
    events: tuple[Event, ...]
    damage: str | None = None

    @property
    def warning(self) -> str | None:
        return self.damage and str(file_error(self.path, self.damage))


def load_match(path: Path) -> SavedMatch:
    return parse_match(path, read_whole(path))


def parse_match(path: Path, raw: bytes) -> SavedMatch:
    lines = lines_of(raw)
    try:
        _, first = next(lines)
        header = read_header(_header_record(first))
    except StopIteration:
        raise file_error(path, "This file is empty.") from None
    except BadInput as error:
        raise file_error(path, error) from None

    match, events, damage = start_match(header.setup), [], None
    for number, line in lines:
        try:
            event = read_event(parse_record(line))
            match = advance(match, event)
        except (BadInput, IllegalMove) as error:
            # The error's own words could name tiles of a rack, so only its kind is told.
            if isinstance(error, IllegalMove):
                damage = f"Line {number} is damaged: its move is not legal."
            elif line.startswith("{") and not line.endswith("}") and next(lines, None) is None:
                damage = f"The file is cut off in line {number}."
            else:
                damage = f"Line {number} is damaged: it cannot be read as a move."
            break
        events.append(event)
    return SavedMatch(path, header, match, tuple(events), damage)


def _header_record(line: str) -> Record:
    require_short(line)
    try:
        return parse_record(line)
    except BadInput:
        raise BadInput("This is not a saved match, or its first line is damaged or cut off.") from None
