"""The best move of a player who has not made the first meld yet."""

from heapq import heappop, heappush
from itertools import count

from rummikub_tui.engine.melds import meld_worth
from rummikub_tui.engine.sets import changed_sets, value_of
from rummikub_tui.engine.tiles import Tiles, without
from rummikub_tui.solver.placing import Placing, Task, place


def open_from_rack(task: Task, meld: int) -> Placing | None:
    """New sets beside a table that stays as it is."""
    alone = task._replace(table=())
    placing = place(alone)
    if placing and placing.played and value_of(placing.after) < meld:
        placing = place(alone._replace(worth=meld)) if _holds_meld(task.optional, meld) else None
    return placing and placing._replace(after=task.table + placing.after)


def open_and_play_on(task: Task, meld: int) -> Placing | None:
    """An ordinary move, some of whose tiles would make the meld on their own.

    If the best ordinary move has no meld in it, then a legal one plays some tile that it does not. That
    gives narrower tasks, none with a better answer, so the first legal answer in order of merit is the best.
    """
    queue: list[tuple[int, int, int, Task, Placing]] = []
    arrival = count()
    proven = True
    narrower = [task] if _holds_meld(task.optional, meld) else []
    while True:
        for narrow in narrower:
            if placing := place(narrow):
                proven &= placing.proven
                gain = sum(task.prices[tile.number] for tile in placing.played)
                changed = len(changed_sets(task.table, placing.after)) if task.tidy else 0
                heappush(queue, (-gain, changed, next(arrival), narrow, placing))
        if not queue:
            return None
        *_, narrow, placing = heappop(queue)
        if _holds_meld(placing.played, meld):
            return placing._replace(proven=proven)
        narrower = _playing_more(narrow, placing.played, meld)


def _playing_more(task: Task, played: Tiles, meld: int) -> list[Task]:
    """Tasks that share out the moves of this one which could hold a meld, given tiles that hold none."""
    rack = task.required + task.optional
    too_few = played
    for tile in sorted(without(rack, played)):
        if not _holds_meld((*too_few, tile), meld):
            too_few += (tile,)
    tasks = []
    needed = without(rack, too_few)
    for tile in sorted(set(needed)):
        more = (tile,) * (too_few.count(tile) + 1 - task.required.count(tile))
        tasks.append(task._replace(required=task.required + more, optional=without(task.optional, more)))
        task = task._replace(optional=without(task.optional, (tile,) * needed.count(tile)))
    return tasks


def _holds_meld(tiles: Tiles, meld: int) -> bool:
    # Even a meld of nothing has to be a set.
    return meld_worth(tiles, meld) >= max(meld, 1)
