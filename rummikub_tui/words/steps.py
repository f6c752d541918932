"""The idea and the steps of a move, as one player would talk another through them."""

from rummikub_tui.engine.jokers import stands_for
from rummikub_tui.engine.sets import is_valid
from rummikub_tui.engine.tiles import JOKER, Table, tiles_on, without
from rummikub_tui.i18n.language import all_of, say, say_count
from rummikub_tui.i18n.tiles import name_tiles, tiles_are_in_words
from rummikub_tui.solver.explain.actions import (
    Action,
    Add,
    Idea,
    JoinRuns,
    Lay,
    Part,
    PickUp,
    Purpose,
    Split,
    Step,
    Swap,
    Take,
    Technique,
)
from rummikub_tui.words.sets import in_full, in_short, set_name

# Tiles in words take more room. To fit on the screen, a longer step leaves out its purpose.
_MOST_ACTIONS = _MOST_SOURCES = 2


def idea_sentence(idea: Idea) -> str:
    """State the idea outright, for someone who is looking back at a move."""
    tile, base, makes = in_full((idea.tile,)), set_name(idea.base, idea.table), in_short(idea.makes)
    freed = all_of([_taken_from(part, idea.table) for part in idea.freed])
    match idea.technique:
        case Technique.LAY:
            return say("The rack holds {tiles}, which is a set as it is.", tiles=makes)
        case Technique.ADD if idea.partners:
            tiles = in_short(tuple(sorted((idea.tile, *idea.partners))))
            return say("There is room for {tiles} on {set}.", tiles=tiles, set=base)
        case Technique.ADD:
            return say("There is room for {tiles} on {set}.", tiles=tile, set=base)
        case Technique.JOIN:
            other = set_name(idea.freed[0].source, idea.table)
            return say("With {tile}, {one} joins up with {other}.", tile=tile, one=base, other=other)
        case Technique.SWAP:
            return say("Putting {tile} in {set} frees the joker.", tile=tile, set=base)
        case Technique.SPLIT:
            return say("Splitting {set} makes room for {tile}, in {tiles}.", set=base, tile=tile, tiles=makes)
        case Technique.MAKE_ROOM:
            return say("Taking a tile out of {set} makes room for {tile}.", set=base, tile=tile)
        case Technique.FREE if tiles_are_in_words() and len(idea.freed) > 1:
            return say("With {taken}, {tile} has a place.", taken=freed, tile=tile)
        case Technique.FREE:
            # Translators: {taken} is one or two of "k1 from the run k1-4".
            return say("Taking {taken} lets {tile} go into {tiles}.", taken=freed, tile=tile, tiles=makes)


def step_text(step: Step) -> str:
    """Say what the step is for and what to do, with the set that each tile is taken from."""
    actions = " ".join([_sentence(action, step) for action in step.actions])
    sources = sum(len(action.parts) for action in step.actions if isinstance(action, Take))
    if tiles_are_in_words() and (len(step.actions) > _MOST_ACTIONS or sources > _MOST_SOURCES):
        return actions
    # Picking up leftovers, or one action on its own, shows what it is for.
    if step.purpose is Purpose.PLACE_LEFTOVER:
        if any(isinstance(action, PickUp) for action in step.actions):
            return actions
        return say("To place {tiles}: {actions}", tiles=step.subject, actions=actions)
    if step.purpose is None or len(step.actions) == 1:
        return actions
    if step.purpose is Purpose.PLAY:
        # Translators: {actions} is whole sentences, such as "Take k12 from the group of 12s."
        return say("To play {tiles}: {actions}", tiles=in_short(step.subject), actions=actions)
    if step.purpose is Purpose.MEND:
        return say("To mend {tiles}: {actions}", tiles=in_short(step.subject), actions=actions)
    return say("To make room for {tiles}: {actions}", tiles=in_short(step.subject), actions=actions)


def _taken_from(part: Part, table: Table) -> str:
    name = set_name(part.source, table)
    if len(part.tiles) == len(part.source):
        # Translators: what is taken, as in "Take all of the run k1 k2 k3."
        return say("all of {set}", set=name)
    # Translators: what is taken, as in "Take k12 from the group of 12s."
    return say("{tiles} from {set}", tiles=in_full(part.tiles), set=name)


def _sentence(action: Action, step: Step) -> str:
    table = step.before
    match action:
        case Lay():
            return say("Lay {tiles}.", tiles=in_full(action.tiles))
        case Take():
            return _take(action, table)
        case Add():
            return _add(action, table)
        case PickUp(parts=[Part(tiles=[tile])]) if tile == JOKER:
            return say("Pick up the joker.")
        case PickUp():
            jokers_last = sorted(action.parts, key=lambda part: set(part.tiles) == {JOKER})
            leftovers = all_of([_leftover(part, table) for part in jokers_last])
            return say("Pick up the leftover {tiles}.", tiles=leftovers)
        case Split() if tiles_are_in_words():
            ends = all_of([in_full(part[-1:]) for part in action.into[:-1]])
            return say("Split {run} after {tiles}.", run=set_name(action.run, table), tiles=ends)
        case Split():
            parts = all_of([in_short(part) for part in action.into])
            return say("Split {run} into {parts}.", run=set_name(action.run, table), parts=parts)
        case Swap():
            return _swap(action, table)
        case JoinRuns():
            return _join(action, table)


def _swap(swap: Swap, table: Table) -> str:
    """Say how the joker is freed. A tile at the other end of a run frees it without taking its place."""
    name = set_name(swap.source, table)
    if swap.tile in tiles_on(stands_for(swap.source)):
        return say("Swap {tile} for the joker in {set}.", tile=swap.tile, set=name)
    return say("Put {tile} in {set}, and take its joker.", tile=swap.tile, set=name)


def _take(take: Take, table: Table) -> str:
    taken = all_of([_taken_from(part, table) for part in take.parts])
    if take.leaving and not tiles_are_in_words():
        ends = all_of([in_short(end) for end in take.leaving])
        # Translators: {taken} is "b4 from the run b1-7", and {ends} is "b1 b2 b3 and b5 b6 b7".
        return say("Take {taken}, leaving {ends}.", taken=taken, ends=ends)
    # Translators: {taken} is one or more of "k12 from the group of 12s".
    return say("Take {taken}.", taken=taken)


def _add(add: Add, table: Table) -> str:
    name = set_name(add.onto, table)
    if add.all_in_hand:
        return say_count("Add it to {set}.", "Add them to {set}.", len(add.tiles), set=name)
    if not is_valid(add.onto) and is_valid(add.onto + add.tiles):
        return say("Mend {set} with {tiles}.", set=name, tiles=in_full(add.tiles))
    return say("Add {tiles} to {set}.", tiles=in_full(add.tiles), set=name)


def _join(join: JoinRuns, table: Table) -> str:
    low, high = set_name(join.low, table), set_name(join.high, table)
    if join.adding:
        return say("Join {low} and {high}, adding {tiles}.", low=low, high=high, tiles=in_full(join.adding))
    return say("Join {low} and {high}.", low=low, high=high)


def _leftover(part: Part, table: Table) -> str:
    """Name leftover tiles, with their neighbours if another broken set holds the same tiles."""
    tiles, source = part
    if len(tiles) < len(source):
        for other in table:
            if tiles[0] in other and other != source and not is_valid(other):
                # Translators: one of two equal tiles, as in "Pick up the leftover r11 beside y11."
                return say("{tiles} beside {others}", tiles=tiles, others=in_short(without(source, tiles)))
    return name_tiles(tiles)
