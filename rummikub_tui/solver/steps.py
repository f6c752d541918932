"""The way from one table to another, in the steps that a person would take."""

from dataclasses import dataclass
from textwrap import wrap

from rummikub_tui.engine.sets import arranged_table, is_valid, tiles_missing
from rummikub_tui.engine.tiles import Table
from rummikub_tui.solver.actions import Action, gather
from rummikub_tui.solver.piles import Piles, first_piles

# A step has to fit the status line.
_COLUMNS, _ROWS = 78, 2
# More sets than this are never named in so little room.
_MOST_SOURCES = 8


@dataclass(frozen=True)
class Step:
    text: str
    # The table once the step is done. Its sets may be broken until a later step.
    table: Table


def steps_to(before: Table, after: Table) -> tuple[Step, ...]:
    """The steps of a legal move: as a rule one for each set that gains a tile."""
    piles = first_piles(arranged_table(before), arranged_table(after))
    steps: list[Step] = []
    unfinished = list(range(len(after)))
    while actions := {target: action for target in unfinished if (action := _short_action(target, piles))}:
        unfinished = list(actions)
        text, piles, _ = min(actions.values(), key=_awkwardness)
        steps.append(Step(text, piles.table))
    return tuple(steps)


def _short_action(target: int, piles: Piles) -> Action | None:
    for most_sources in range(_MOST_SOURCES, 0, -1):
        action = gather(target, piles, most_sources)
        if action is None or len(wrap(action.text, _COLUMNS, break_on_hyphens=False)) <= _ROWS:
            break
    return action


def _awkwardness(action: Action) -> tuple[bool, int, int]:
    """A table is easier to follow with few broken sets, and best without ones that no tile could mend."""
    broken = [tiles for tiles in action.piles.table if not is_valid(tiles)]
    return action.can_wait, [tiles_missing(tiles) for tiles in broken].count(None), len(broken)
