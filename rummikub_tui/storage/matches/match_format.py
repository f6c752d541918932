"""A saved match, as docs/save-format.md describes it: a header, then one event a line.

Each version only adds to the last, so one reader serves all. A missing field has its old meaning,
and an older first meld is read with its jokers where they were put then.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rummikub_tui.engine.agreements import (
    CorrectRound,
    FinishNow,
    Join,
    Leave,
    OneMoreRound,
    RemoveRound,
    Rename,
    SetClock,
    SetComputer,
    SetHints,
    SetMatchClock,
    SetRoundLimit,
    TakeBack,
)
from rummikub_tui.engine.deal import Deal, Dealer
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.levels import read_level
from rummikub_tui.engine.match import Event, Match, advance, start_match
from rummikub_tui.engine.melds import places_of_new_sets
from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.notation import format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.pad import Leftover, RecordRound
from rummikub_tui.engine.referee import judge
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw, Play, TimeOut
from rummikub_tui.engine.rules import read_rules
from rummikub_tui.engine.sets import arranged, as_laid, changed_sets
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.engine.tiles import Table, Tile, require_in_box, tiles_on
from rummikub_tui.storage.files.errors import cannot_read, file_error, name_of
from rummikub_tui.storage.files.records import Record, field, list_field, parse_record, require_format
from rummikub_tui.storage.files.text import (
    MATCH_LIMIT,
    SMALL_FILE_LIMIT,
    numbered_lines,
    read_whole,
    require_readable,
    require_regular_file,
)

FORMAT = "rummikub-match"
VERSION = 4
JOKERS_STAY_SINCE = 4  # the version from which a first meld's jokers stay where they are laid
LONGEST_EVENT = 5_000  # characters; the longest is a deal with many ties in the draw for the start
LONGEST_TABLE = 600  # characters; every tile in a set of its own takes 557

EVENT_NAMES: dict[type[Event], str] = {
    Deal: "deal",
    Play: "play",
    Draw: "draw",
    TimeOut: "timeout",
    FinishNow: "finish_now",
    OneMoreRound: "one_more_round",
    TakeBack: "take_back",
    Rename: "rename",
    SetHints: "hints",
    SetClock: "clock",
    SetComputer: "computer",
    Join: "join",
    Leave: "leave",
    SetRoundLimit: "round_limit",
    RecordRound: "record_round",
    CorrectRound: "correct_round",
    RemoveRound: "remove_round",
    SetMatchClock: "match_clock",
}


class Header(NamedTuple):
    """The first line of a saved match."""

    setup: Setup
    dealer: Dealer
    started: datetime


class SavedMatch(NamedTuple):
    """The sound part of a file, and why loading stopped there if that was before the end."""

    path: Path
    header: Header
    version: int
    match: Match
    events: tuple[Event, ...]
    damage: Message | None = None  # never the error's own words, which could name the tiles of a rack


# Whole files


def load_match(path: Path) -> SavedMatch:
    """Read a match's file, and nothing else. `match_file.read_match` also knows what the file lacks."""
    return parse_match(path, read_whole(path, MATCH_LIMIT))


def load_header(path: Path) -> Header:
    """Read only the first line of a match, which costs the same however long the match is."""
    require_regular_file(path)
    try:
        with path.open("rb") as stream:
            return _header_of(path, numbered_lines(stream.read(SMALL_FILE_LIMIT.size)))[0]
    except OSError as error:
        raise cannot_read(path, error) from None


def parse_match(path: Path, raw: bytes) -> SavedMatch:
    """Replay a file's events up to the first damaged line. A damaged header raises BadInput."""
    lines = numbered_lines(raw)
    header, version = _header_of(path, lines)
    match, events, damage = start_match(header.setup), [], None
    for number, line in lines:
        try:
            event = _possible_event(line)
            if version < JOKERS_STAY_SINCE:
                event = _with_old_first_meld(match, event)
            match = advance(match, event)
        except IllegalMove:
            damage = Message("{file}: Line {line} is damaged: its move is not legal.")
        except BadInput:
            if line.startswith("{") and not line.endswith("}") and next(lines, None) is None:
                damage = Message("{file}: The file is cut off in line {line}.")
            else:
                damage = Message("{file}: Line {line} is damaged: it cannot be read as a move.")
        if damage:
            damage = damage.filled(file=name_of(path), line=number)
            break
        events.append(event)
    return SavedMatch(path, header, version, match, tuple(events), damage)


def _header_of(path: Path, lines: Iterator[tuple[int, str]]) -> tuple[Header, int]:
    try:
        _, line = next(lines, (0, ""))
        require_readable(line)
        try:
            record = parse_record(line)
        except BadInput:
            raise BadInput(
                Message("This is not a saved match, or its first line is damaged or cut off.")
                if line
                else Message("This file is empty.")
            ) from None
        return read_header(record), record["version"]
    except BadInput as error:
        raise file_error(path, error) from None


def _with_old_first_meld(match: Match, event: Event) -> Event:
    """Return the event with the jokers of a first meld where they count most, as older releases laid them."""
    if not (isinstance(event, Play | TimeOut) and match.in_round):
        return event
    position, after = match.rounds[-1].position, as_laid(event.table)
    if position.opened or changed_sets(position.table, after) or judge(position, after, match.setup.rules):
        return event
    meld = places_of_new_sets(position.table, after)
    return replace(event, table=tuple(arranged(it) if at in meld else it for at, it in enumerate(after)))


def _possible_event(line: str) -> Event:
    """Read an event, but refuse what no game could have written before any time is spent on it."""
    require_readable(line, LONGEST_EVENT)
    record = parse_record(line)
    if len(str(record.get("table"))) > LONGEST_TABLE:
        raise BadInput("No table can be as long as this.")
    event = read_event(record)
    if isinstance(event, TimeOut):  # the one move that stands whatever its table is
        require_in_box(tiles_on(event.table))
    return event


# Single lines


def header_record(header: Header) -> Record:
    return {
        "format": FORMAT,
        "version": VERSION,
        "started": header.started.isoformat(),
        "seats": [asdict(seat) for seat in header.setup.seats],
        "rounds": header.setup.rounds,
        "rules": asdict(header.setup.rules),
        "real_tiles": header.setup.real_tiles,
        "seed": str(header.dealer.seed),
        "listed_deals": [format_tiles(tiles) for tiles in header.dealer.listed],
    }


def read_header(record: Record) -> Header:
    require_format(record, FORMAT, VERSION)
    seats = tuple(map(_read_seat, list_field(record, "seats", dict)))
    rules = read_rules(field(record, "rules", dict))
    setup = Setup(
        seats, field(record, "rounds", int), rules, field(record, "real_tiles", bool, default=False)
    )
    listed = tuple(map(parse_tiles, list_field(record, "listed_deals", str)))
    seed, started = field(record, "seed", str), field(record, "started", str)
    try:
        seed, started = int(seed), datetime.fromisoformat(started)
    except ValueError:
        raise BadInput(
            "Cannot read the seed {seed} or the date {date}.", seed=quoted(seed), date=quoted(started)
        ) from None
    return Header(setup, Dealer(seed, listed), started)


def event_record(event: Event) -> Record:
    details: Record
    match event:
        case Deal():
            draws = [{"seat": seat, "tile": str(tile)} for seat, tile in event.start_draws]
            details = {"starter": event.starter, "draws": draws, "tiles": format_tiles(event.tiles)}
        case TimeOut(forced=True):
            details = {"table": table_text(as_laid(event.table)), "forced": True}
        case Play() | TimeOut():
            details = {"table": table_text(as_laid(event.table))}
        case _:
            details = asdict(event)
    return {"event": EVENT_NAMES[type(event)], **details}


def read_event(record: Record) -> Event:
    match field(record, "event", str):
        case "deal":
            draws = tuple(map(_read_start_draw, list_field(record, "draws", dict)))
            return Deal(parse_tiles(field(record, "tiles", str)), field(record, "starter", int), draws)
        case "play":
            return Play(parse_table(field(record, "table", str)))
        case "timeout":
            return TimeOut(
                parse_table(field(record, "table", str)), field(record, "forced", bool, default=False)
            )
        case "draw":
            return Draw()
        case "finish_now":
            return FinishNow()
        case "one_more_round":
            return OneMoreRound()
        case "take_back":
            return TakeBack(field(record, "turns", int), tuple(list_field(record, "places", int)))
        case "rename":
            return Rename(field(record, "player", int), field(record, "name", str))
        case "hints":
            return SetHints(field(record, "player", int), field(record, "hints", bool))
        case "clock":
            return SetClock(field(record, "player", int), field(record, "seconds", int, default=None))
        case "computer":
            level = record.get("computer")
            return SetComputer(field(record, "player", int), None if level is None else read_level(level))
        case "join":
            return Join(_read_seat(field(record, "seat", dict)), field(record, "place", int, default=None))
        case "leave":
            return Leave(field(record, "player", int))
        case "round_limit":
            return SetRoundLimit(field(record, "rounds", int))
        case "record_round":
            return RecordRound(_read_racks(record))
        case "correct_round":
            return CorrectRound(field(record, "round_index", int), _read_racks(record))
        case "remove_round":
            return RemoveRound(field(record, "round_index", int))
        case "match_clock":
            return SetMatchClock(field(record, "seconds", int))
        case unknown:
            raise BadInput("There is no event {event}.", event=quoted(unknown))


def table_text(table: Table) -> str:
    """Write every tile just where it lies, so that no joker moves by being saved."""
    return " | ".join([format_tiles(tiles) for tiles in table if tiles])


def _read_seat(record: Record) -> Seat:
    hints = field(record, "hints", bool, default=False)
    return Seat(field(record, "name", str), record.get("seconds"), hints, record.get("computer"))


def _read_racks(record: Record) -> tuple[Leftover, ...]:
    return tuple(
        Leftover(
            tuple(list_field(rack, "numbers", int)),
            field(rack, "total", int),
            field(rack, "tiles", int, default=0),
        )
        for rack in list_field(record, "racks", dict)
    )


def _read_start_draw(record: Record) -> tuple[int, Tile]:
    tiles = parse_tiles(field(record, "tile", str))
    if len(tiles) != 1:
        raise BadInput("A draw for the start must be one tile.")
    return field(record, "seat", int), tiles[0]
