"""Hints in sentences. Each fits two rows of 80 columns."""

from rummikub_tui.engine.sets import is_run, is_valid
from rummikub_tui.engine.tiles import JOKER, Table, Tiles, without
from rummikub_tui.i18n.language import all_of, say, say_count, say_in
from rummikub_tui.session.turn.hints import (
    Hint,
    LookAt,
    NextStep,
    NoMore,
    NoMove,
    Offer,
    PutBack,
    StartWith,
    TheIdea,
    WrongWay,
)
from rummikub_tui.solver import Idea, JokerAdvice, Obstacle
from rummikub_tui.solver.explain.actions import Purpose, Technique
from rummikub_tui.words.sets import MOST_NAMED, in_full, in_short, set_name
from rummikub_tui.words.steps import step_text


def hint_text(hint: Hint) -> str:
    """Return all that is to be shown for this hint, in the language in use."""
    return " ".join(filter(None, _sentences(hint)))


def _sentences(hint: Hint) -> list[str]:
    match hint:
        case NoMove(opened=False):
            return [say("Hint: no tile can go down for a first meld this turn.")]
        case NoMove(keep_joker=True):
            return [say("Hint: nothing can go down without the joker."), _joker_note(JokerAdvice.KEEP)]
        case NoMove():
            return [say("Hint: no tile can go down this turn.")]
        case NoMore(keep_joker=True):
            return [say("Hint: your move is complete."), _joker_note(JokerAdvice.KEEP)]
        case NoMore():
            return [say("Hint: your move is complete. No more tiles can go down.")]
        case StartWith():
            return [*_start_with(hint), _joker_note(hint.joker) or say("Ask again for more.")]
        case TheIdea():
            return [idea_question(hint.idea, hint.obstacle)]
        case LookAt():
            return [_where(hint), _aftermath(hint.idea.aftermath), say("Try it, or ask again.")]
        case WrongWay(may_stand=True):
            return [say("Hint: you may end your turn, but a harder move plays more. Undo, or ask again.")]
        case WrongWay():
            return [
                say("Hint: there is a better way from the table as it was. Undo your changes, or ask again.")
            ]
        case PutBack():
            return [say("The steps need the table as it was, so it is put back. Ask again for the first.")]
        case NextStep(of=1, more_to_come=True) if not hint.step.rearranges:
            return [step_text(hint.step), say("Ask again for more.")]
        case NextStep(of=1):
            return [step_text(hint.step)]
        case NextStep():
            number = say("Step {number} of {steps}.", number=hint.number, steps=hint.of)
            return [number, step_text(hint.step)]


def _start_with(hint: StartWith) -> list[str]:
    tile = in_full((hint.idea.tile,))
    if hint.offer is Offer.NOTHING:
        if hint.idea.is_easy:
            return [say("Hint: start with {tile}.", tile=tile)]
        return [say("Hint: start with {tile}, which is the hardest to place.", tile=tile)]
    if hint.idea.is_easy:
        return [_offer(hint), _easy_play(hint.idea)]
    if hint.playable == 1:
        return [_offer(hint), say("Find a place for {tile}.", tile=tile)]
    return [_offer(hint), say("Start with {tile}.", tile=tile)]


def _offer(hint: StartWith) -> str:
    match hint.offer:
        case Offer.GOING_OUT:
            return say("Hint: you can go out!")
        case Offer.FIRST_MELD:
            return say("Hint: you can make your first meld.")
        case Offer.MORE_TILES:
            return say_count(
                "Hint: {count} more tile can go down.", "Hint: {count} more tiles can go down.", hint.playable
            )
        case Offer.TILES:
            return say_count(
                "Hint: {count} tile can go down.", "Hint: {count} tiles can go down.", hint.playable
            )
        case _:
            return say("Hint: you can play.")


def _easy_play(idea: Idea) -> str:
    tile, run = idea.tile, is_run(idea.makes)
    if idea.technique is Technique.LAY:
        if run:
            return say("{tile} makes a run with tiles from your rack.", tile=tile)
        return say("{tile} makes a group with tiles from your rack.", tile=tile)
    if not run:
        return say("{tile} fits in a group on the table.", tile=tile)
    if idea.partners:
        return say("{tile} and more of your tiles fit on a run on the table.", tile=tile)
    return say("{tile} fits on a run on the table.", tile=tile)


def _where(hint: LookAt) -> str:
    sets = all_of([_named(tiles, hint.idea.table) for tiles in hint.idea.sets])
    if not hint.idea.sets:
        return say("Hint: make {tiles}.", tiles=in_short(hint.idea.makes))
    if hint.put_back_first:
        return say("Hint: put the table back as it was, and look at {sets}.", sets=sets)
    if _makes_more_than_was_said(hint.idea):
        return say("Hint: look at {sets}, and aim for {tiles}.", sets=sets, tiles=in_short(hint.idea.makes))
    return say("Hint: look at {sets}.", sets=sets)


def _makes_more_than_was_said(idea: Idea) -> bool:
    named = 1 + len(idea.partners) + sum(len(part.tiles) for part in idea.freed)
    return not idea.base and named < len(idea.makes) <= MOST_NAMED


def _named(tiles: Tiles, table: Table) -> str:
    if set(tiles) == {JOKER}:
        return in_short(tiles)
    # Translators: one tile or more, as in "Hint: look at the leftover b11 y11."
    return set_name(tiles, table) if is_valid(tiles) else say("the leftover {tiles}", tiles=in_short(tiles))


def _aftermath(then: Purpose | None) -> str:
    if then is Purpose.MEND:
        return say("What you break can be mended.")
    return say("What is left over fits elsewhere.") if then is Purpose.PLACE_LEFTOVER else ""


def _joker_note(joker: JokerAdvice) -> str:
    """Say what to do with the joker, or return "" if there is nothing to say."""
    match joker:
        case JokerAdvice.KEEP:
            return say("Keep the joker for going out.")
        case JokerAdvice.TO_OPEN:
            return say("This first meld costs the joker.")
        case JokerAdvice.ROUND_ENDING:
            return say("The round may end soon, so the joker goes too.")
        case JokerAdvice.NONE | JokerAdvice.TO_GO_OUT:
            return ""


def idea_question(idea: Idea, obstacle: Obstacle | None = None) -> str:
    """Put the idea as a question, for someone who is still looking for it."""
    if idea.needs_a_new_place:
        wanted = _to_free(idea)
        how = say("Where can you free {tiles}?", tiles=wanted) if wanted else say("Which run can you split?")
        return f"{_kind_of_set(idea, obstacle)} {how}"
    if not idea.broken:
        return _about_rack_tile(idea)
    return _about_mending(idea) if idea.base == idea.broken else _about_leftover(idea)


def _kind_of_set(idea: Idea, obstacle: Obstacle | None) -> str:
    """Say whether the tile goes into a run or a group. It "needs" one only where the other cannot work."""
    tile, number = in_full((idea.tile,)), min(idea.makes).number
    if idea.broken and idea.tile != JOKER:
        # Translators: a tile of a broken set, as in "Hint: the leftover blue 3 needs a run".
        tile = say_in("subject", "the leftover {tile}", tile=tile)
    match is_run(idea.makes), obstacle:
        case True, Obstacle.TOO_FEW_TILES:
            return say(
                "Hint: {tile} needs a run, as there are too few colours of {number} for a group.",
                tile=tile,
                number=idea.tile.number,
            )
        case True, Obstacle.STRANDS_TILES:
            return say(
                "Hint: {tile} needs a run, as a group would leave other tiles without a set.", tile=tile
            )
        case True, _:
            return say("Hint: {tile} can go in a run.", tile=tile)
        case _, Obstacle.TOO_FEW_TILES:
            return say("Hint: {tile} needs a group, as it has too few neighbours for a run.", tile=tile)
        case _, Obstacle.STRANDS_TILES:
            return say(
                "Hint: {tile} needs a group, as a run would leave other tiles without a set.", tile=tile
            )
        case _:
            return say("Hint: {tile} can go in a group of {number}s.", tile=tile, number=number)


def _about_rack_tile(idea: Idea) -> str:
    tile, run = in_full((idea.tile,)), is_run(idea.makes)
    match idea.technique:
        case Technique.LAY if run:
            return say("Hint: {tile} makes a run with tiles from your rack: which ones?", tile=tile)
        case Technique.LAY:
            return say("Hint: {tile} makes a group with tiles from your rack: which ones?", tile=tile)
        case Technique.ADD if run and idea.partners:
            return say("Hint: {tile} can go on a run, along with more from your rack: which run?", tile=tile)
        case Technique.ADD if run:
            return say("Hint: {tile} fits on a run that is on the table: which one?", tile=tile)
        case Technique.ADD:
            return say("Hint: {tile} fits in a group that is on the table: which one?", tile=tile)
        case Technique.JOIN:
            return say("Hint: {tile} can help to join two runs into one: which two?", tile=tile)
        case Technique.SWAP:
            return say("Hint: {tile} can free a joker: where could that go then?", tile=tile)
        case Technique.FREE:
            return say("Hint: {tile} goes with leftover tiles: which ones?", tile=tile)
        case _:
            return say("Hint: {tile} fits on a set once another tile has left it: which set?", tile=tile)


def _about_mending(idea: Idea) -> str:
    broken = in_short(idea.broken)
    if wanted := _to_free(idea):
        return say("Hint: now mend {set}: where can you free {tiles}?", set=broken, tiles=wanted)
    if idea.freed:
        return say("Hint: now mend {set}: which of the leftover tiles fits there?", set=broken)
    if idea.partners:
        return say("Hint: now mend {set}: which tile of your rack fits there?", set=broken)
    return say("Hint: now mend {set}: what has to leave it?", set=broken)


def _about_leftover(idea: Idea) -> str:
    tile = idea.tile
    if idea.freed:
        return say("Hint: {tile} goes with other leftover tiles: which ones?", tile=tile)
    if idea.technique is Technique.SWAP:
        return say("Hint: {tile} is left over, and can free a joker: which one?", tile=tile)
    if idea.base:
        together = tuple(other for other in idea.broken if other in without(idea.makes, idea.base)) or (tile,)
        return say("Hint: which set has room for {tiles}?", tiles=together)
    return say("Hint: which tiles of your rack make a set with {tile}?", tile=tile)


def _to_free(idea: Idea) -> str:
    """Name the tiles that have to come out of valid sets, or return "" if there are none."""
    parts = [part.tiles for part in idea.freed if is_valid(part.source)]
    if parts == [(JOKER,), (JOKER,)]:
        return say("both jokers")
    return all_of([in_short(tiles) for tiles in parts])
