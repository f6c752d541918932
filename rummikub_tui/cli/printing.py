"""Tiles and tables as the commands print them: coloured on a terminal, plain notation in a pipe."""

import sys
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from rummikub_tui.cli.streams import discard, ignoring_closed_pipe
from rummikub_tui.engine.notation import as_written
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.tiles import Table, Tiles
from rummikub_tui.i18n.language import say
from rummikub_tui.i18n.tiles import tile_name
from rummikub_tui.solver import Step
from rummikub_tui.words.steps import step_text

LABEL_COLUMNS, PAPER_COLUMNS = 7, 68

# The terminal's own colours, which suit its background whether that is light or dark.
STYLES = ("bold", "bold blue", "bold yellow", "bold red", "bold magenta")


class _Console(Console):
    def print(self, *objects: Any, **settings: Any) -> None:
        with ignoring_closed_pipe():  # on Windows it is no BrokenPipeError, so Rich lets it through
            super().print(*objects, **settings)

    def on_broken_pipe(self) -> None:
        """Print to nowhere from now on. Rich would exit with status 1, which here means an illegal move."""
        discard(sys.stdout)


def console() -> Console:
    return _Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


def styled_tiles(tiles: Tiles) -> Text:
    return Text(" ").join(Text(tile_name(tile), STYLES[tile.colour]) for tile in tiles)


def styled_table(table: Table, rules: Rules = STANDARD_RULES) -> Text:
    return Text(" | ").join(map(styled_tiles, as_written(table, rules)))


def print_sets(out: Console, label: str, table: Table, rules: Rules = STANDARD_RULES) -> None:
    """Print a table for paper, breaking lines only between sets."""
    lines: list[Table] = [()]
    for tiles in table:
        if len(styled_table((*lines[-1], tiles))) > PAPER_COLUMNS:
            lines.append(())
        lines[-1] += (tiles,)
    for index, line in enumerate(lines):
        _print_row(out, "" if index else label, styled_table(line, rules))


def print_tiles(out: Console, label: str, tiles: Tiles) -> None:
    _print_row(out, label, styled_tiles(tuple(sorted(tiles))))


def print_steps(out: Console, steps: Sequence[Step]) -> None:
    for number, step in enumerate(steps, start=1):
        out.print(f"{number:4}.  {step_text(step)}")


def _print_row(out: Console, label: str, tiles: Text) -> None:
    out.print(f"  {label:{LABEL_COLUMNS}}", tiles or say("no tiles"))
