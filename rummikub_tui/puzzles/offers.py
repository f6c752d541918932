"""Which practice can be asked for."""

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.engine.messages import one_of
from rummikub_tui.engine.referee import Position
from rummikub_tui.puzzles.puzzle import LEVELS, PuzzleKind
from rummikub_tui.puzzles.tags import TAGS


def levels_for(tag: str | None) -> range:
    """Return the levels at which the tag can be drilled."""
    # Without a joker, taking a set apart nearly always changes three sets or more.
    return LEVELS[1:] if tag == "regroup" else LEVELS


def require_offered(level: int | None, tag: str | None, kind: str | None = None) -> None:
    """Raise BadInput unless there are puzzles of this level, tag and kind. None leaves a choice open."""
    if level is not None and level not in LEVELS:
        raise BadInput(
            "The level must be a whole number from {first} to {last}, not {level}.",
            first=LEVELS[0],
            last=LEVELS[-1],
            level=quoted(level),
        )
    if tag is not None and tag not in TAGS:
        raise BadInput("The tag must be {tags}, not {tag}.", tags=one_of(TAGS), tag=quoted(tag))
    if level is not None and level not in levels_for(tag):
        raise BadInput(
            "For {tag} puzzles the level must be a whole number from {first} to {last}, not {level}.",
            tag=tag,
            first=levels_for(tag)[0],
            last=LEVELS[-1],
            level=quoted(level),
        )
    if kind is not None and kind not in list(PuzzleKind):
        raise BadInput("The kind must be {kinds}, not {kind}.", kinds=one_of(PuzzleKind), kind=quoted(kind))
    if tag is not None and kind not in (None, PuzzleKind.ALL):
        raise BadInput('Only puzzles of the kind "all" can be chosen by tag.')


def require_rack(position: Position) -> None:
    if not position.rack:
        raise BadInput("The rack is empty. Give it at least one tile to practise with.")
