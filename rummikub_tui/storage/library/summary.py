"""What lists and standings need to know of a match, small enough to keep for thousands.

It is cached until the match's file changes. The cache may be deleted at any time.
"""

import json
import os
import zlib
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.agreements import Join
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.ledger import ledger_of
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.match import Event, ScoredRound
from rummikub_tui.engine.messages import Message
from rummikub_tui.storage.files.disk import make_folder, replace_file
from rummikub_tui.storage.files.folders import cache_folder
from rummikub_tui.storage.files.records import Record
from rummikub_tui.storage.matches.match_file import read_match, unsaved_matches
from rummikub_tui.storage.matches.match_format import (
    VERSION,
    Header,
    SavedMatch,
    event_record,
    header_record,
    load_header,
)
from rummikub_tui.storage.matches.turn_file import TURN_SUFFIX, read_saved_turn
from rummikub_tui.version import RELEASE

TRAIL_STEP = 4  # characters for each event
SAVE_EVERY = 200  # new summaries, so that an interrupted first reading is not in vain


class RoundPart(NamedTuple):
    """A player's part in one round."""

    player: int
    won: bool
    level: Level | None  # of the computer that played it to the end


@dataclass(frozen=True)
class Summary:
    """One file of a match: its players, its scores, and how far it has got."""

    path: Path
    started: datetime
    pad: bool
    players: tuple[str, ...]
    levels: tuple[Level | None, ...]  # None for a person, even if a computer took over for a while
    people: tuple[int, ...]  # the players who began as people, or finished a round as people
    rounds: tuple[tuple[int, ...], ...]
    parts: tuple[tuple[RoundPart, ...], ...]  # who took part in each round
    totals: tuple[int, ...]
    rounds_won: tuple[int, ...]
    leaders: tuple[int, ...]
    round_limit: int
    points: int | None  # the score to reach
    finished: bool
    turns: int
    trail: str  # a checksum for each event, from `trail_of`
    damage: Message | None

    @property
    def event_count(self) -> int:
        return len(self.trail) // TRAIL_STEP

    def carries_on(self, other: "Summary") -> bool:
        """Return whether this copy of a match holds every event of the other."""
        return self.trail.startswith(other.trail)


def summarise(saved: SavedMatch) -> Summary:
    match, ledger = saved.match, ledger_of(saved.match)
    rosters = [match.setup.seats, *(scored.roster.players for scored in match.scored)]
    people = {player for seats in rosters for player, seat in enumerate(seats) if not seat.computer}
    joined = (note.agreement.seat for note in match.notes if isinstance(note.agreement, Join))
    people |= {
        ledger.players.index(seat.name)
        for seat in joined
        if not seat.computer and seat.name in ledger.players
    }
    return Summary(
        path=saved.path,
        started=saved.header.started,
        pad=match.setup.real_tiles,
        players=ledger.players,
        levels=tuple(
            None if player in people else seat.computer for player, seat in enumerate(match.roster.players)
        ),
        people=tuple(sorted(people)),
        rounds=ledger.rounds,
        parts=tuple(map(_parts, match.scored)),
        totals=ledger.totals,
        rounds_won=ledger.rounds_won,
        leaders=ledger.leaders,
        round_limit=ledger.round_limit,
        points=ledger.points,
        finished=ledger.finished,
        turns=sum(len(state.turns) for state in match.rounds),
        trail=trail_of(saved.events),
        damage=saved.damage,
    )


def _parts(scored: ScoredRound) -> tuple[RoundPart, ...]:
    return tuple(
        RoundPart(player, seat in scored.result.winners, scored.roster.players[player].computer)
        for seat, player in enumerate(scored.roster.seated)
    )


def _identity_of(header: Header) -> str:
    """Return a hash that is the same for every copy of a match, whatever its name and version."""
    return blake2b(json.dumps(header_record(header)).encode(), digest_size=12).hexdigest()


def trail_of(events: Iterable[Event]) -> str:
    """Return a running checksum after each event, so that an earlier state's trail begins a later one's."""
    checksum, trail = 0, bytearray()
    for event in events:
        checksum = zlib.crc32(json.dumps(event_record(event)).encode(), checksum)
        trail += checksum.to_bytes(4)[:3]
    return b64encode(trail).decode()


class FileInfo(NamedTuple):
    """What a match's header and turn file tell, which is known without replaying the match."""

    identity: str  # the same for all copies of a match
    started: float
    played: int  # from `next_stamp`, or else from the file's times
    turn_after: int | None  # the event that its unfinished turn follows
    has_damaged_turn: bool = False


class SummaryCache:
    """Reads the info and the summary of a match's file, and keeps both until the file changes.

    The cache has a line for each file: its path, sizes and times as a key, its info, and its summary.
    """

    def __init__(self) -> None:
        self._path = cache_folder() / "summaries"
        self._stored = _read(self._path)
        self._seen: dict[Path, list[str]] = {}
        self._is_changed = False
        self._new_summaries = 0

    def info(self, path: Path) -> FileInfo:
        if unsaved := unsaved_matches.get(path):
            header = unsaved.saved.header
            return FileInfo(
                _identity_of(header), _seconds(header.started), unsaved.stamp, unsaved.event_count
            )
        # The key is taken first, so that a file which changes while it is read is read again next time.
        match_stat, turn_stat = _stat(str(path)), _stat(f"{path}{TURN_SUFFIX}")
        key = ascii((str(path), match_stat, turn_stat))
        if key not in self._stored:
            self._stored[key] = [key, json.dumps(_read_info(path, match_stat, turn_stat)), ""]
            self._is_changed = True
        self._seen[path] = self._stored[key]
        return FileInfo(*json.loads(self._seen[path][1]))

    def summary(self, path: Path) -> Summary:
        """Return the summary of a file whose info has been asked for."""
        if path in unsaved_matches or path not in self._seen:
            return summarise(read_match(path))
        line = self._seen[path]
        if not line[2]:
            summary = summarise(read_match(path))
            if summary.damage:  # rare, so not worth keeping
                return summary
            line[2] = json.dumps(vars(summary) | {"path": None, "started": summary.started.isoformat()})
            self._is_changed = True
            self._new_summaries += 1
            if self._new_summaries % SAVE_EVERY == 0:
                self._save()
        return _read_summary(path, json.loads(line[2]))

    def close(self) -> None:
        self._save()

    def _save(self) -> None:
        if self._is_changed:
            self._is_changed = False
            body = "\n".join(map("\t".join, self._seen.values())).encode()
            with suppress(OSError):
                make_folder(self._path.parent)
                replace_file(self._path, _checksum(body) + b"\n" + body, sync=False)


def _read(path: Path) -> dict[str, list[str]]:
    try:
        checksum, _, body = (path.read_bytes() if path.is_file() else b"").partition(b"\n")
    except OSError:
        return {}
    lines = (line.split("\t") for line in body.decode().splitlines()) if checksum == _checksum(body) else ()
    return {line[0]: line for line in lines}


def _checksum(body: bytes) -> bytes:
    """Return the cache's first line, which no longer fits if it is damaged or from another version."""
    shape = [RELEASE, VERSION, *FileInfo._fields, *Summary.__annotations__]
    return f"{zlib.crc32(body, zlib.crc32(str(shape).encode())):08x}".encode()


def _stat(path: str) -> tuple[int, ...]:
    """Return what changes when a file does. Programs can set its mtime back, but not its ctime or inode."""
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each of thousands of files is slow)
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _read_info(path: Path, match_stat: tuple[int, ...], turn_stat: tuple[int, ...]) -> FileInfo:
    header, turn = load_header(path), None
    with suppress(BadInput):
        turn = read_saved_turn(path)
    started = _seconds(header.started)
    if turn and turn.played:
        played = turn.played
    elif turn_stat:  # the first release has no stamps, but writes this file all through play
        played = turn_stat[0] // 10**6
    else:
        played = min([int(started * 1000), *(changed // 10**6 for changed in match_stat[:1])])
    turn_after = turn.after_events if turn else None
    return FileInfo(_identity_of(header), started, played, turn_after, bool(turn_stat) and not turn)


def _seconds(moment: datetime) -> float:
    try:
        return moment.timestamp()
    except (OverflowError, OSError, ValueError):  # a year that the system's clock does not reach
        return 0


def _read_summary(path: Path, record: Record) -> Summary:
    record |= {name: tuple(record[name]) for name in ("players", "people", "totals", "rounds_won", "leaders")}
    record |= {
        "path": path,
        "started": datetime.fromisoformat(record["started"]),
        "levels": tuple(level and Level(level) for level in record["levels"]),
        "rounds": tuple(map(tuple, record["rounds"])),
        "parts": tuple(
            tuple(RoundPart(player, won, level and Level(level)) for player, won, level in parts)
            for parts in record["parts"]
        ),
    }
    return Summary(**record)
