"""`rummikub puzzles`: puzzles for paper, or as JSON Lines."""

import json
from argparse import Namespace
from itertools import islice

from rummikub_tui.cli.printing import console, print_sets, print_steps, print_tiles
from rummikub_tui.cli.streams import print_now
from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.notation import format_table, format_tiles
from rummikub_tui.i18n.language import say
from rummikub_tui.puzzles.offers import require_offered
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.puzzles.rated import series_at_level
from rummikub_tui.session.dealing import fresh_seed
from rummikub_tui.storage.files.records import Record
from rummikub_tui.words.notation import colour_letters
from rummikub_tui.words.practice import aim, can_go_out, tag_name

COUNTS = range(1, 10_001)


def puzzles(arguments: Namespace) -> int:
    if arguments.level is None:
        raise BadInput("--level must be given: 1 (easy) to 4 (hard).")
    if arguments.count not in COUNTS:
        raise BadInput(
            "The count must be a whole number from 1 to {most}, not {count}.",
            count=quoted(arguments.count),
            most=COUNTS[-1],
        )
    level, tag = arguments.level, arguments.tag
    require_offered(level, tag, arguments.kind)
    seed = fresh_seed() % 1_000_000 if arguments.seed is None else arguments.seed
    kind = PuzzleKind(arguments.kind or PuzzleKind.ALL)
    series = islice(series_at_level(level, seed, kind, tag), arguments.count)
    if arguments.json:
        for puzzle in series:
            if not print_now(json.dumps(_record(puzzle))):
                break
    else:
        _print_paper(
            say("Rummikub puzzles, level {level}, seed {seed}", level=level, seed=seed), list(series)
        )
    return 0


def _record(puzzle: Puzzle) -> Record:
    record: Record = {
        "table": format_table(puzzle.table),
        "rack": format_tiles(puzzle.rack),
        "level": puzzle.level,
        "tags": puzzle.tags,
        "solution": None if puzzle.is_near_miss else format_table(puzzle.solution),
    }
    return (
        record if puzzle.kind is PuzzleKind.ALL else record | {"kind": puzzle.kind, "opened": puzzle.opened}
    )


def _print_paper(heading: str, made: list[Puzzle]) -> None:
    out, table, rack = console(), say("Table"), say("Rack")
    out.print(heading, style="bold")
    out.print(colour_letters())
    for number, puzzle in enumerate(made, start=1):
        out.print("\n" + say("Puzzle {number}", number=number), style="bold")
        out.print(f"  {aim(puzzle)}")
        print_sets(out, table, puzzle.table)
        print_tiles(out, rack, puzzle.rack)
    out.print("\n" + say("Solutions (any legal table is right)"), style="bold")
    for number, puzzle in enumerate(made, start=1):
        tags = "" if puzzle.is_near_miss else ", ".join(map(tag_name, puzzle.tags))
        title = (
            say("Solution {number}: {tags}", number=number, tags=tags)
            if tags
            else say("Solution {number}", number=number)
        )
        out.print("\n" + title, style="bold")
        if puzzle.kind is PuzzleKind.DECIDE:
            out.print(f"  {can_go_out(puzzle)}")
        print_steps(out, puzzle.steps)
        print_sets(out, table, puzzle.solution)
