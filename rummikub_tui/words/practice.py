"""What a puzzle is called, what it asks for, and how a try at it went."""

from rummikub_tui.engine.messages import Message, minutes
from rummikub_tui.engine.tiles import JOKER, Tiles
from rummikub_tui.i18n.language import Phrase, all_of, say, say_count, say_in, translate
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind
from rummikub_tui.session.practice.exercise import Outcome
from rummikub_tui.solver import Step
from rummikub_tui.words.common import signed
from rummikub_tui.words.steps import step_text

_KINDS = {
    PuzzleKind.ALL: Phrase("Play all"),
    PuzzleKind.MELD: Phrase("Find the meld"),
    PuzzleKind.MOST: Phrase("Play the most"),
    PuzzleKind.DECIDE: Phrase("Can you go out?"),
}


def kind_name(kind: PuzzleKind) -> str:
    return _KINDS[kind]()


def tag_name(tag: str) -> str:
    """Return the name of a technique. A stored tag that this version does not know shows as it is."""
    return {
        "extend": say_in("technique", "extend"),
        "split": say_in("technique", "split"),
        "borrow": say_in("technique", "borrow"),
        "shift": say_in("technique", "shift"),
        "regroup": say_in("technique", "regroup"),
        "joker": say_in("technique", "joker"),
    }.get(tag, tag)


def aim(puzzle: Puzzle) -> str:
    """Return the sentence that sets the task."""
    playable, tiles = len(puzzle.played), len(puzzle.rack)
    if puzzle.kind is PuzzleKind.MELD:
        return say("Find a first meld: sets from your rack worth {points} or more.", points=puzzle.rules.meld)
    if puzzle.kind is PuzzleKind.DECIDE:
        return say("Can you go out? Play all of these tiles, or say No.")
    if playable == tiles:
        return say("Play all of these tiles.")
    if not playable and JOKER in puzzle.rack:
        return say("No tile can go down without the joker, which is worth keeping.")
    if not playable:
        return say("No tile can go down in this position.")
    if puzzle.keeps_joker:
        return say("Keep the joker, and play {some} of these {all} tiles.", some=playable, all=tiles)
    return say("Play {some} of these {all} tiles.", some=playable, all=tiles)


def can_go_out(puzzle: Puzzle) -> str:
    """Return the answer to "Can you go out?"."""
    if not puzzle.is_near_miss:
        return say("There is a way out.")
    return say("There is no way out. The best move leaves {tiles} over.", tiles=puzzle.left_over)


def left_over_label(tiles: Tiles) -> str:
    return say("The best move. Left over: {tiles}", tiles=tiles)


def numbered_step(steps: tuple[Step, ...], number: int) -> str:
    """Return the text of one step, counted from 1, after its number."""
    count = say("Step {number} of {steps}.", number=number, steps=len(steps))
    return f"{count} {step_text(steps[number - 1])}"


def praise_for(outcome: Outcome) -> str:
    """Return what to say when the solution lies on the table, whether or not it counts as solved."""
    attempt, time = outcome.attempt, minutes(outcome.attempt.seconds)
    if not attempt.solved:
        said = [say("That is the solution.")]
    elif attempt.hints:
        said = [
            say_count(
                "Solved in {time} with {count} hint!",
                "Solved in {time} with {count} hints!",
                attempt.hints,
                time=time,
            )
        ]
    else:
        said = [say("Solved in {time}!", time=time)]
    if outcome.streak > 1:
        said.append(say("That is {streak} in a row.", streak=outcome.streak))
    return " ".join(said)


def what_it_brought(outcome: Outcome) -> str:
    """Return what a try did to the rating, when the puzzle comes back, and the techniques that it needed."""
    said, puzzle = [], outcome.attempt.puzzle
    if outcome.rating_change:
        said.append(say("Rating {change}.", change=signed(outcome.rating_change)))
    if outcome.days_until_repeat:
        said.append(
            say_count(
                "It comes back in {count} day, in other colours.",
                "It comes back in {count} days, in other colours.",
                outcome.days_until_repeat,
            )
        )
    if outcome.learned:
        said.append(say("You have learned this one, so it will not come back."))
    if puzzle.tags and not puzzle.is_near_miss:
        said.append(say("Techniques needed: {tags}.", tags=all_of([tag_name(tag) for tag in puzzle.tags])))
    return " ".join(said)


def progress_warning(notice: Message | None) -> str:
    return translate(notice) if notice else ""
