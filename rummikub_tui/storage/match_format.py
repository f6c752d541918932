"""Format 1 of a saved match, as docs/save-format.md describes it: a header, then one event a line."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime

from rummikub_tui.engine.deal import Deal, Dealer
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.match import Event, FinishNow, OneMoreRound
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.round import Draw, Play, TimeOut
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.engine.tiles import Tile
from rummikub_tui.storage.journal import require_format
from rummikub_tui.storage.text_files import Record, field, list_field

FORMAT = "rummikub-match"
VERSION = 1


@dataclass(frozen=True)
class Header:
    setup: Setup
    dealer: Dealer
    started: datetime
    continues: str | None = None  # the damaged file whose sound part this one begins with


def header_record(header: Header) -> Record:
    return {
        "format": FORMAT,
        "version": VERSION,
        "started": header.started.isoformat(timespec="seconds"),
        "seats": [asdict(seat) for seat in header.setup.seats],
        "rounds": header.setup.rounds,
        "rules": asdict(header.setup.rules),
        "seed": str(header.dealer.seed),
        "listed_deals": [format_tiles(tiles) for tiles in header.dealer.listed],
        "continues": header.continues,
    }


def read_header(record: Record) -> Header:
    require_format(record, FORMAT, VERSION)
    seats = tuple(
        Seat(field(seat, "name", str), seat.get("seconds"), field(seat, "hints", bool), seat.get("computer"))
        for seat in list_field(record, "seats", dict)
    )
    saved_rules = field(record, "rules", dict)
    rules = Rules(**{rule.name: field(saved_rules, rule.name, type(rule.default)) for rule in fields(Rules)})
    listed = tuple(map(parse_tiles, list_field(record, "listed_deals", str)))
    seed, started = field(record, "seed", str), field(record, "started", str)
    try:
        seed, started = int(seed), datetime.fromisoformat(started)
    except ValueError:
        raise BadInput(f"Cannot read the seed {quoted(seed)} or the date {quoted(started)}.") from None
    continues = field(record, "continues", str) if record.get("continues") else None
    return Header(Setup(seats, field(record, "rounds", int), rules), Dealer(seed, listed), started, continues)


def event_record(event: Event) -> Record:
    match event:
        case Deal():
            draws = [{"seat": seat, "tile": str(tile)} for seat, tile in event.start_draws]
            return {
                "event": "deal",
                "starter": event.starter,
                "draws": draws,
                "tiles": format_tiles(event.tiles),
            }
        case Play():
            return {"event": "play", "table": format_table(event.table)}
        case TimeOut():
            return {"event": "timeout", "table": format_table(event.table)}
        case Draw():
            return {"event": "draw"}
        case FinishNow():
            return {"event": "finish_now"}
        case OneMoreRound():
            return {"event": "one_more_round"}


def read_event(record: Record) -> Event:
    match field(record, "event", str):
        case "deal":
            draws = tuple(map(_read_start_draw, list_field(record, "draws", dict)))
            return Deal(parse_tiles(field(record, "tiles", str)), field(record, "starter", int), draws)
        case "play":
            return Play(parse_table(field(record, "table", str)))
        case "timeout":
            return TimeOut(parse_table(field(record, "table", str)))
        case "draw":
            return Draw()
        case "finish_now":
            return FinishNow()
        case "one_more_round":
            return OneMoreRound()
        case unknown:
            raise BadInput(f"There is no event {quoted(unknown)}.")


def _read_start_draw(record: Record) -> tuple[int, Tile]:
    tiles = parse_tiles(field(record, "tile", str))
    if len(tiles) != 1:
        raise BadInput("A draw for the start must be one tile.")
    return field(record, "seat", int), tiles[0]
