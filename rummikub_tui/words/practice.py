"""What a puzzle is called, and what it asks for."""

from rummikub_tui.engine.messages import Message
from rummikub_tui.engine.tiles import JOKER
from rummikub_tui.i18n.language import Phrase, say, say_in, translate
from rummikub_tui.puzzles.puzzle import Puzzle, PuzzleKind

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


def progress_warning(notice: Message | None) -> str:
    return translate(notice) if notice else ""
