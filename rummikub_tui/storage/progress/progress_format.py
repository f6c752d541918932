"""The puzzles and tries on the lines of the progress file. A bad field raises a ValueError."""

from datetime import date
from functools import lru_cache
from itertools import chain

from rummikub_tui.engine.notation import format_tiles, parse_table, parse_tiles
from rummikub_tui.engine.referee import Position, checked_position
from rummikub_tui.engine.rules import STANDARD_RULES, read_rules, rules_for
from rummikub_tui.engine.tiles import Table
from rummikub_tui.puzzles.difficulty import rating_of
from rummikub_tui.puzzles.progress import Attempt
from rummikub_tui.puzzles.puzzle import LEVELS, Puzzle, PuzzleKind
from rummikub_tui.storage.files.records import Record, count_field, field, list_field
from rummikub_tui.storage.matches.match_format import table_text

FORMAT = "rummikub-progress"
VERSION = 4

# The house rules that bear on a single move.
_RULES = {rule.name: rule.default for rule in rules_for("check") if rule in rules_for("practice")}
# What a line means by leaving a field out, as every line of version 1 does.
_USUAL: Record = {"kind": PuzzleKind.ALL.value, "opened": True, **_RULES}
_RATINGS = range(10_000)


def puzzle_record(puzzle: Puzzle) -> Record:
    """Return a puzzle's fields, leaving out those that have their usual value."""
    rules = {name: getattr(puzzle.rules, name) for name in _RULES}
    setting = {"kind": puzzle.kind.value, "opened": puzzle.opened, **rules}
    return {
        **{name: value for name, value in setting.items() if value != _USUAL[name]},
        "level": puzzle.level,
        "rating": puzzle.rating,
        "tags": list(puzzle.tags),
        "table": table_text(puzzle.table),
        "rack": format_tiles(puzzle.rack),
        "solution": table_text(puzzle.solution),
    }


def read_puzzle(record: Record) -> Puzzle:
    """Return the puzzle on a line. Its solution is judged only if it comes back, since that is slow."""
    table, solution = _read_table(field(record, "table", str)), _read_table(field(record, "solution", str))
    rack, opened = parse_tiles(field(record, "rack", str)), field(record, "opened", bool, default=True)
    unusual_rules = {name: record[name] for name in _RULES.keys() & record.keys()}
    rules = read_rules(unusual_rules) if unusual_rules else STANDARD_RULES
    kind = PuzzleKind(record["kind"]) if "kind" in record else PuzzleKind.ALL
    tags = tuple(list_field(record, "tags", str))
    rating = count_field(record, "rating", _RATINGS, default=None)
    if rating is None:  # version 1 has no ratings
        rating = rating_of(kind, Position(table, rack, opened), solution, tags)
    return Puzzle(
        table, rack, count_field(record, "level", LEVELS), tags, solution, rating, kind, opened, rules
    )


def _read_table(text: str) -> Table:
    return tuple(chain.from_iterable(map(_read_valid_sets, text.split(" | "))))


@lru_cache(maxsize=8192)
def _read_valid_sets(text: str) -> Table:
    """Parse and check what stands between two borders. The same sets come again in thousands of lines."""
    return checked_position(parse_table(text), rack=(), opened=True).table


def attempt_record(attempt: Attempt) -> Record:
    return {
        "day": attempt.day.isoformat(),
        **({"daily": attempt.daily.isoformat()} if attempt.daily else {}),
        "solved": attempt.solved,
        "seconds": attempt.seconds,
        "hints": attempt.hints,
        **puzzle_record(attempt.puzzle),
    }


def read_attempt(record: Record) -> Attempt:
    return Attempt(
        read_puzzle(record),
        read_day(record),
        field(record, "solved", bool),
        count_field(record, "seconds"),
        count_field(record, "hints"),
        read_day(record, "daily") if "daily" in record else None,
    )


def read_day(record: Record, name: str = "day") -> date:
    return date.fromisoformat(field(record, name, str))
