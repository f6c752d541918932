"""The commands of a board, and those with which a scene that owns one ends a turn."""

from rummikub_tui.i18n.language import Phrase, say_in
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui import keys
from rummikub_tui.ui.felt.commands import Command


def _then_enter(usual: keys.Keys) -> str:
    return f"{keys.in_language(usual)[0]} {keys.name(keys.ENTER[0])}"


# Translators: phrases in small letters say what a key does, in the help. At most 26 characters.
# This one is only for the help: `Spelling` takes the keys that name tiles.
TYPE = Command(help=Phrase("pick: also j, k1-3, kbr12"), shown_as=lambda: f"{tile_letters()[0]}12")
PICK = Command(keys.SPACE, Phrase("pick, unpick or press"))
PLACE = Command(keys.ENTER, Phrase("lay the picked tiles"))
NEXT_PLACE, PREVIOUS_PLACE = Command(keys.NEXT, Phrase("preview the next place")), Command(keys.PREVIOUS)
NEW_SET = Command(keys.NEW_SET, Phrase("preview a new set"))
OTHER_COPY = Command(keys.OTHER_COPY, Phrase("take the other copy"))
DELETE = Command(keys.DELETE, Phrase("delete a letter or a pick"))
CLEAR = Command(keys.BACK, Phrase("put picked tiles down"))
MOVE_LEFT = Command(keys.MOVE_LEFT, Phrase("move a tile on the rack"), shown_as=Phrase("Shift+Arrow"))
MOVE_RIGHT, MOVE_UP, MOVE_DOWN = Command(keys.MOVE_RIGHT), Command(keys.MOVE_UP), Command(keys.MOVE_DOWN)
# Translators: Undo, Sort, Hint, Menu, Draw and End turn are buttons that share one row. Keep them short.
UNDO = Command(keys.UNDO, Phrase("undo"), Phrase("Undo"))
REDO = Command(keys.REDO, Phrase("redo"))
RESET = Command(keys.RESET, Phrase("put the whole turn back"))
SORT = Command(keys.SORT, Phrase("sort your rack"), Phrase("Sort"))
TIDY = Command(keys.TIDY, Phrase("put the table in order"))
HINT = Command(keys.HINT, Phrase("hint; again for more"), Phrase("Hint"))
HIDE_RACK = Command(keys.HIDE_RACK, Phrase("hide or show your rack"))

# These two buttons act at once. Their keys lie among those that name tiles, and so wait for Enter.
END_TURN = Command(label=Phrase("End turn"))
DRAW = Command(label=lambda: say_in("take a tile", "Draw"))
END_TURN_KEY = Command(keys.END, Phrase("end your turn"), shown_as=lambda: _then_enter(keys.END))
DRAW_KEY = Command(keys.DRAW, Phrase("draw a tile, or pass"), shown_as=lambda: _then_enter(keys.DRAW))
