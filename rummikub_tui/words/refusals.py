"""Why a move is illegal, in a way that tells a child what to do. Commands print the engine's own messages."""

from rummikub_tui.engine.messages import one_of
from rummikub_tui.engine.refusals import NoSetReason, Reason, Refusal, no_set_reason
from rummikub_tui.engine.tiles import JOKER, Tiles, plain_tiles
from rummikub_tui.i18n.language import say, translate
from rummikub_tui.i18n.tiles import colour_name, name_tiles


def refusal_sentence(refusal: Refusal) -> str:
    match refusal.reason:
        case Reason.INVALID_SET:
            return what_is_wrong(refusal.tiles)
        case Reason.TABLE_LOCKED:
            return say("Your first meld must come from your rack alone. Leave the table's sets as they are.")
        case Reason.JOKER_LOCKED:
            tile = one_of(name_tiles((tile,)) for tile in refusal.tiles)
            if refusal.joker_moved:
                return say("The joker stands for {tile} until you play that tile from your rack.", tile=tile)
            return say("A set with a joker is locked: only {tile} from your rack frees it.", tile=tile)
    return translate(refusal.message)


def what_is_wrong(tiles: Tiles) -> str:
    """Return why these tiles, which the screen marks, are not a set."""
    reason, concerned = no_set_reason(tiles)
    match reason:
        case NoSetReason.TOO_SHORT:
            if len(tiles) == 1:
                return say("{tiles} needs 2 more tiles: a set has at least 3.", tiles=tiles)
            return say("{tiles} need 1 more tile: a set has at least 3.", tiles=tiles)
        case NoSetReason.MIXED:
            return say("This set is mixed: make it all one colour, or all one number.")
        case NoSetReason.TWICE:
            twin = {"colour": colour_name(concerned[0].colour), "number": concerned[0].number}
            if len({tile.number for tile in plain_tiles(tiles)}) == 1:
                return say("This group has two {colour} {number}s: take one out.", **twin)
            return say("This run has two {colour} {number}s: take one out.", **twin)
        case NoSetReason.GROUP_TOO_BIG:
            return say("This group is too big: a group has at most 4 tiles.")
        case NoSetReason.RUN_TOO_LONG:
            return say("This run is too long: a run has at most 13 tiles.")
        case NoSetReason.ROUND_THE_CORNER:
            return say("This run is not in a row: 1 cannot follow 13.")
        case NoSetReason.GAP if JOKER in tiles:
            number = len(concerned) - tiles.count(JOKER)
            return say(
                "This run has a gap: it needs {number} of {missing}.", number=number, missing=concerned
            )
        case NoSetReason.GAP:
            return say("This run has a gap: it needs {missing}.", missing=concerned)
