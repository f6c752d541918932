"""Turns the counts that the search has chosen into sets of tiles."""

from rummikub_tui.engine.tiles import COLOURS, JOKER, KINDS, NUMBERS, Colour, Tile, Tiles
from rummikub_tui.solver.search.exact import Decision
from rummikub_tui.solver.search.exact_moves import ExactMoves
from rummikub_tui.solver.search.groups import GroupMove, Spare, spare_after
from rummikub_tui.solver.search.runs import standing


def build_sets(exact_moves: ExactMoves, decisions: list[Decision]) -> list[Tiles]:
    sets: list[Tiles] = []
    spares = [_lay_runs(exact_moves, decisions, colour, sets) for colour in COLOURS]
    for number, (_, groups), *spare in zip(NUMBERS, decisions, *spares, strict=True):
        for group in groups.kept:
            sets.append(tuple(JOKER if colour == Colour.JOKER else Tile(colour, number) for colour in group))
        if groups.new_groups:
            sets += _new_groups(number, spare, groups)
    return sets


def _lay_runs(
    exact_moves: ExactMoves, decisions: list[Decision], colour: Colour, sets: list[Tiles]
) -> list[Spare]:
    """Add the runs of one colour to the sets, and return what each number has to spare for new groups."""
    spares = []
    free: list[Tiles] = []
    # The runs of the table that stand so far, each with its first number.
    stand: list[tuple[int, Tiles]] = []
    for number, (runs, groups) in enumerate(decisions, 1):
        move, tile = runs[colour], KINDS[colour * len(NUMBERS) + number - 1]
        taken = 0
        if stand or (number, colour) in exact_moves.runs:
            stand += ((number, run) for run in exact_moves.runs.get((number, colour), ()))
            for broken in move.broken:
                first, run = next(one for one in stand if standing(one[1], number - one[0]) == broken)
                stand.remove((first, run))
                if number > first:
                    free.append(run[: number - first])
            sets += (run for first, run in stand if first + len(run) == number)
            stand = [(first, run) for first, run in stand if first + len(run) > number]
            taken = sum(tile in run for _, run in stand)
        for group in groups.kept:
            taken += colour in group
        may = exact_moves.stock.may[number][colour]
        if free or move.laid:
            free.sort(key=len)
            sets += free[move.laid :]
            going_on = free[: move.laid] + [()] * (move.laid - len(free))
            free = [(*run, tile if copy < may else JOKER) for copy, run in enumerate(going_on, taken)]
        spares.append(spare_after(exact_moves.stock.must[number][colour], may, taken + move.laid))
    sets += free + [run for _, run in stand]
    return spares


def _new_groups(number: int, spares: list[Spare], groups: GroupMove) -> list[Tiles]:
    count = groups.new_groups
    optional = sum(may - must for must, may in spares) - groups.left_out
    tiles: list[Tile] = []
    for colour, (must, may) in zip(COLOURS, spares, strict=True):
        extra = min(optional, min(may, count) - must)
        optional -= extra
        tiles += [Tile(colour, number)] * (must + extra)
    tiles += [JOKER] * groups.jokers_in_new_groups
    # Dealt out like cards, the copies of a tile go to different groups and the groups stay even.
    return [tuple(tiles[index::count]) for index in range(count)]
