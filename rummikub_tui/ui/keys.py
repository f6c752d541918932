"""The key map. Dispatch, buttons and the help screen are all built from it."""

from typing import NamedTuple

from rummikub_tui.ui.scenes.drawing.controls import Button, Press


class Command(NamedTuple):
    """Any of the keys calls the scene's `do_<action>`."""

    keys: tuple[str, ...]
    action: str
    label: str
    help: str
    shown: str = ""  # how help writes the keys, if not as the first key's name
    passes_key: bool = False

    @property
    def key_name(self) -> str:
        key = self.keys[0]
        return self.shown or (key if len(key) == 1 else key.capitalize())

    def button(self, label: str = "", *, lit: bool = False) -> Button:
        key = self.keys[0] if len(self.keys[0]) == 1 else ""
        return Button(label or self.label, Press(self.action), key, lit)


ARROWS = Command(("left", "right", "up", "down"), "move", "", "move the cursor", "Arrows", passes_key=True)
CHOOSE = Command(("enter", "space"), "choose", "", "press the button in [brackets]", "Enter Space")
NEXT = Command(("tab", "shift+tab"), "move", "", "go to the next button", passes_key=True)
BACK = Command(("escape",), "back", "Back", "go back")
HELP = Command(("?", "f1"), "help", "Help", "this help")
QUIT = Command(("q",), "quit", "Quit", "save and quit")
RULES = Command(("i",), "rules", "Rules", "the rules")
LEDGER = Command(("l",), "ledger", "Ledger", "the ledger")
REVIEW = Command(("v",), "review", "Review", "see what each player missed")
MENU = (ARROWS, NEXT, CHOOSE, BACK, HELP, QUIT)

TYPE = Command(tuple("kbyroj0123456789-,|;"), "type", "", "pick: also j, k1-3, kbr12", "k12", passes_key=True)
PICK = Command(("space",), "pick", "", "pick, unpick or press")
PLACE = Command(("enter",), "enter", "Place", "put picked tiles at the ◄")
NEXT_PLACE = Command(("tab",), "next_place", "Next place", "preview the next place")
PREVIOUS_PLACE = Command(("shift+tab",), "previous_place", "", "preview the one before", "Shift+Tab")
NEW_SET = Command(("n",), "new_set", "New set", "preview a new set")
OTHER_COPY = Command(("c",), "other_copy", "Other copy", "take the tile's other copy")
DELETE = Command(("backspace",), "delete", "", "delete a letter or a pick")
# Textual reports an Escape as ^ when a second escape sequence follows closely.
CLEAR = Command(("escape", "^"), "clear", "Clear", "put all picked tiles down")
UNDO = Command(("u",), "undo", "Undo", "undo")
REDO = Command(("U",), "redo", "Redo", "redo")
RESET = Command(("x",), "reset", "Reset", "put the whole turn back")
SORT = Command(("s",), "sort", "Sort", "sort by colour or number")
HINT = Command(("h",), "hint", "Hint", "hint; again for more")
END_TURN = Command(("e",), "ask_end_turn", "End turn", "end your turn", "e Enter")
DRAW = Command(("d",), "ask_draw", "Draw", "draw a tile, or pass", "d Enter")
PAUSE = Command(("p",), "pause", "Pause", "pause")
HANDLING = (
    *(TYPE, ARROWS, PICK, PLACE, NEXT_PLACE, PREVIOUS_PLACE, NEW_SET, OTHER_COPY, DELETE, CLEAR),
    *(UNDO, REDO, RESET, SORT, HINT),
)


def command_for(key: str, commands: tuple[Command, ...]) -> Command | None:
    """Capitals count as small letters, unless they have a meaning of their own."""
    for spelling in (key, key.lower()):
        for command in commands:
            if spelling in command.keys:
                return command
    return None
