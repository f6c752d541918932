"""The best move of a player who has not made the first meld yet."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from rummikub_tui.engine.melds import first_meld
from rummikub_tui.engine.sets import changed_sets, value_of
from rummikub_tui.engine.tiles import Tiles, without
from rummikub_tui.solver.search.task import Task, TaskResult, solve_task


def open_from_rack(task: Task, meld: int) -> TaskResult | None:
    """Return the best first meld that lays new sets beside the table and leaves its sets alone."""
    alone = task._replace(table=())
    outcome = solve_task(alone)
    if outcome and outcome.played and value_of(outcome.after) < meld:
        outcome = solve_task(alone._replace(worth=meld)) if first_meld(task.optional, meld) else None
    return outcome and outcome._replace(after=task.table + outcome.after)


def open_and_play_on(task: Task, meld: int, solve: Callable[[Task], TaskResult | None]) -> TaskResult | None:
    """Return the best ordinary move, among those with tiles that would make the first meld on their own.

    If the best ordinary move has no meld in it, then a legal one plays some tile that it does not. That gives
    narrower tasks, none with a better answer, so the first legal answer in order of merit is the best.
    """
    queue: list[tuple[int, int, int, Task, TaskResult]] = []
    arrival = count()
    proven = True
    narrower = [task] if first_meld(task.optional, meld) else []
    while True:
        for narrow in narrower:
            if outcome := solve(narrow):
                proven &= outcome.proven
                gain = task.price_of(outcome.played)
                changed = len(changed_sets(task.table, outcome.after)) if task.tidy else 0
                heappush(queue, (-gain, changed, next(arrival), narrow, outcome))
        if not queue:
            return None
        *_, narrow, outcome = heappop(queue)
        if first_meld(outcome.played, meld):
            return outcome._replace(proven=proven)
        narrower = _playing_more(narrow, outcome.played, meld)


def _playing_more(task: Task, played: Tiles, meld: int) -> list[Task]:
    """Split a task into narrower ones that each require a tile beyond `played`, which holds no meld."""
    rack = task.required + task.optional
    too_few = played
    for tile in sorted(without(rack, played)):
        if not first_meld((*too_few, tile), meld):
            too_few += (tile,)
    tasks = []
    needed = without(rack, too_few)
    for tile in sorted(set(needed)):
        more = (tile,) * (too_few.count(tile) + 1 - task.required.count(tile))
        tasks.append(task._replace(required=task.required + more, optional=without(task.optional, more)))
        task = task._replace(optional=without(task.optional, (tile,) * needed.count(tile)))
    return tasks
