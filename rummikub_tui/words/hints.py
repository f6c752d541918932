"""What each hint says. None is longer than two rows of the status line."""

from rummikub_tui.session.turn.hints import (
    HardTile,
    Hint,
    LookAt,
    NextStep,
    NoMore,
    NoMove,
    PutBack,
    TheIdea,
)
from rummikub_tui.solver import JokerAdvice
from rummikub_tui.solver.explain.ideas import Technique
from rummikub_tui.words.common import all_of
from rummikub_tui.words.ideas import idea_question, joker_note
from rummikub_tui.words.language import say, say_count
from rummikub_tui.words.sets import in_full, in_short, set_name
from rummikub_tui.words.steps import step_text


def hint_text(hint: Hint) -> str:
    return " ".join(filter(None, _sentences(hint)))


def _sentences(hint: Hint) -> list[str]:
    match hint:
        case NoMove(opened=False):
            return [say("Hint: no tile can go down for a first meld this turn.")]
        case NoMove(keep_joker=True):
            return [say("Hint: nothing can go down without the joker."), joker_note(JokerAdvice.KEEP)]
        case NoMove():
            return [say("Hint: no tile can go down this turn.")]
        case NoMore(keep_joker=True):
            return [say("Hint: your move is complete."), joker_note(JokerAdvice.KEEP)]
        case NoMore():
            return [say("Hint: your move is complete. No more tiles can go down.")]
        case HardTile():
            return [*_hard_tile(hint), joker_note(hint.joker), say("(h: the idea)")]
        case TheIdea():
            return [say("Hint: {question}", question=idea_question(hint.idea)), say("(h: where to look)")]
        case LookAt():
            return [*_look_at(hint), say("(h: the steps)")]
        case PutBack():
            return [
                say("The steps need the table as it was, so it is put back (u undoes that). Press h again.")
            ]
        case NextStep():
            number = say("Step {number} of {steps}.", number=hint.number, steps=hint.of)
            return [number, step_text(hint.step)]


def _hard_tile(hint: HardTile) -> list[str]:
    tile = in_full((hint.idea.tile,))
    easy = hint.idea.technique in (Technique.ADD, Technique.LAY)
    if hint.playable is None:
        if easy:
            return [say("Hint: start with {tile}.", tile=tile)]
        return [say("Hint: start with {tile}, which is the hardest to place.", tile=tile)]
    if hint.goes_out:
        how_many = say("Hint: you can go out!")
    elif hint.more:
        how_many = say_count(
            "Hint: {count} more tile can go down.", "Hint: {count} more tiles can go down.", hint.playable
        )
    else:
        how_many = say_count(
            "Hint: {count} tile can go down.", "Hint: {count} tiles can go down.", hint.playable
        )
    if hint.playable == 1:
        return [how_many, say("Find a place for {tile}.", tile=tile)]
    if easy:
        return [how_many, say("Start with {tile}.", tile=tile)]
    return [how_many, say("The hardest to place is {tile}.", tile=tile)]


def _look_at(hint: LookAt) -> list[str]:
    idea = hint.idea
    sets = all_of([set_name(tiles, idea.table) for tiles in hint.sets])
    if not hint.sets:
        where = say("Hint: you have all that it takes to make {tiles}.", tiles=in_short(idea.makes))
    elif hint.put_back_first:
        where = say("Hint: put the table back as it was, and look at {sets}.", sets=sets)
    else:
        where = say("Hint: look at {sets}.", sets=sets)
    if not hint.others_changed:
        return [where]
    others = say_count(
        "{count} other set changes too.", "{count} other sets change too.", hint.others_changed
    )
    return [where, others]
