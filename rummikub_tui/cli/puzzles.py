"""`rummikub puzzles`: puzzles for paper, or as JSON Lines."""

import json
from argparse import Namespace
from itertools import islice

from rich.console import Console

from rummikub_tui.cli.printing import console, table_text, tiles_text
from rummikub_tui.cli.streams import reader_has_gone
from rummikub_tui.engine.notation import format_table, format_tiles
from rummikub_tui.engine.rules import require_within
from rummikub_tui.engine.tiles import Table
from rummikub_tui.puzzles.maker import puzzle_series
from rummikub_tui.session.dealing import fresh_seed

COUNTS = range(1, 10_001)
PAPER_COLUMNS = 68


def puzzles(arguments: Namespace) -> int:
    require_within("The count", arguments.count, COUNTS)
    seed = fresh_seed() % 1_000_000 if arguments.seed is None else arguments.seed
    series = islice(puzzle_series(arguments.level, seed, arguments.tag), arguments.count)
    if arguments.json:
        for puzzle in series:
            record = {
                "table": format_table(puzzle.table),
                "rack": format_tiles(puzzle.rack),
                "level": puzzle.level,
            }
            print(
                json.dumps(record | {"tags": puzzle.tags, "solution": format_table(puzzle.solution)}),
                flush=True,
            )
            if reader_has_gone():
                break
        return 0

    made, out = list(series), console()
    out.print(f"Rummikub puzzles, level {arguments.level}, seed {seed}", style="bold")
    out.print("Play every tile of the rack. k black, b blue, y yellow, r red, j joker.")
    for number, puzzle in enumerate(made, start=1):
        out.print(f"\nPuzzle {number}", style="bold")
        _print_sets(out, "Table", puzzle.table)
        out.print("  Rack   ", tiles_text(puzzle.rack))
    out.print("\nSolutions (any legal table is right)", style="bold")
    for number, puzzle in enumerate(made, start=1):
        out.print(f"\nSolution {number}: {', '.join(puzzle.tags)}", style="bold")
        _print_sets(out, "Table", puzzle.solution)
    return 0


def _print_sets(out: Console, label: str, table: Table) -> None:
    """Lines break only between sets."""
    lines: list[Table] = [()]
    for tiles in table:
        if len(format_table((*lines[-1], tiles))) > PAPER_COLUMNS:
            lines.append(())
        lines[-1] += (tiles,)
    for index, line in enumerate(lines):
        out.print(f"  {'' if index else label:7}", table_text(line))
