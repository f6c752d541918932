"""The idea of a move: as a question for someone who is looking for it, and as a sentence afterwards."""

from rummikub_tui.engine.sets import is_run
from rummikub_tui.engine.tiles import Tiles
from rummikub_tui.solver import Idea, JokerAdvice
from rummikub_tui.solver.explain.ideas import Technique
from rummikub_tui.words.common import all_of
from rummikub_tui.words.language import say
from rummikub_tui.words.sets import in_full, in_short, set_name
from rummikub_tui.words.steps import taken_from

_MOST_ASKED_FOR = 3


def idea_sentence(idea: Idea) -> str:
    tile, base, makes = in_full((idea.tile,)), set_name(idea.base, idea.table), in_short(idea.makes)
    freed = all_of([taken_from(part, idea.table) for part in idea.freed])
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
            return say("Swapping {tile} into {set} frees the joker.", tile=tile, set=base)
        case Technique.SPLIT:
            return say("Splitting {set} makes room for {tile}, in {tiles}.", set=base, tile=tile, tiles=makes)
        case Technique.FREE:
            # Translators: {taken} is one or two of "k1 from the run k1-4".
            return say("Taking {taken} lets {tile} go into {tiles}.", taken=freed, tile=tile, tiles=makes)


def idea_question(idea: Idea) -> str:
    if idea.broken:
        return _about_leftovers(idea)
    tile, run = idea.tile, is_run(idea.makes)
    match idea.technique:
        case Technique.LAY if run:
            return say("{tile} makes a run with tiles from your rack: which ones?", tile=tile)
        case Technique.LAY:
            return say("{tile} makes a group with tiles from your rack: which ones?", tile=tile)
        case Technique.ADD if run and idea.partners:
            return say("{tile} can go on a run, along with more from your rack: which run?", tile=tile)
        case Technique.ADD if run:
            return say("{tile} fits on a run that is on the table: which one?", tile=tile)
        case Technique.ADD:
            return say("{tile} fits in a group that is on the table: which one?", tile=tile)
        case Technique.JOIN:
            return say("{tile} can help to join two runs into one: which two?", tile=tile)
        case Technique.SWAP:
            return say("{tile} can take the place of a joker: where could that joker go then?", tile=tile)
        case Technique.SPLIT:
            return say("{tile} needs the end of a run: which run can you split?", tile=tile)
        case Technique.FREE:
            return _where_to_free(idea)


def joker_note(joker: JokerAdvice) -> str:
    """Empty if there is nothing to say."""
    match joker:
        case JokerAdvice.KEEP:
            return say("Keep the joker for going out.")
        case JokerAdvice.TO_OPEN:
            return say("This first meld costs the joker.")
        case JokerAdvice.ROUND_ENDING:
            return say("The round may end soon, so the joker goes too.")
        case JokerAdvice.NONE | JokerAdvice.TO_GO_OUT:
            return ""


def _where_to_free(idea: Idea) -> str:
    tile, wanted = idea.tile, _wanted(idea)
    if is_run(idea.makes):
        return say("{tile} needs a run: where can you free {tiles}?", tile=tile, tiles=wanted)
    return say(
        "{tile} needs a group of {number}s: where can you free {tiles}?",
        tile=tile,
        number=min(idea.makes).number,
        tiles=wanted,
    )


def _about_leftovers(idea: Idea) -> str:
    broken = in_short(idea.broken)
    if idea.base == idea.broken and idea.freed:
        return say("Now mend {set}: where can you free {tiles}?", set=broken, tiles=_wanted(idea))
    if idea.base == idea.broken and idea.partners:
        return say("Now mend {set}: which tile of your rack fits there?", set=broken)
    if idea.freed:
        return say("Now {tile} is left over. {question}", tile=idea.tile, question=_where_to_free(idea))
    if idea.base:
        return say("Now {tile} is left over: which set has room for it?", tile=idea.tile)
    return say("Now {tile} is left over: which tiles of your rack make a set with it?", tile=idea.tile)


def _wanted(idea: Idea) -> str:
    tiles: Tiles = tuple(tile for part in idea.freed for tile in part.tiles)
    if len(tiles) > _MOST_ASKED_FOR:
        return all_of([in_short(part.tiles) for part in idea.freed])
    return all_of([in_full((tile,)) for tile in tiles])
