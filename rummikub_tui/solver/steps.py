"""The way from one table to another, in words."""

from dataclasses import dataclass

from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.sets import arranged_table, changed_sets
from rummikub_tui.engine.tiles import Table, without


@dataclass(frozen=True)
class Step:
    text: str
    table: Table


def steps_to(before: Table, after: Table) -> tuple[Step, ...]:
    done, loose = changed_sets(before, changed_sets(before, after)), list(changed_sets(before, after))
    steps = []
    for tiles in changed_sets(after, before):
        wanted, text = tiles, ""
        for index, source in enumerate(loose):
            rest = without(source, wanted)
            if taken := without(source, rest):
                text += f"Take {format_tiles(taken)} from {format_tiles(source)}. "
                loose[index], wanted = rest, without(wanted, taken)
        done += (tiles,)
        steps.append(Step(f"{text}Lay {format_tiles(tiles)}.", arranged_table((*done, *loose))))
    return tuple(steps)
