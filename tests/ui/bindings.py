"""Holds a screen to the table in ui/keys.py, where a key has one meaning."""

from rummikub_tui.ui import keys
from rummikub_tui.ui.widgets.controls import Button

TABLE = {name: entry for name, entry in vars(keys).items() if name.isupper() and entry in keys.TABLE}
ENTRY_OF = {key: name for name, entry in TABLE.items() for key in entry}

# All the actions that a letter may be bound to.
MEANINGS = {
    "MENU": {"menu", "back"},  # the menu's key also closes it
    "SCORES": {"scores", "dismiss"},
    "RULES": {"rules", "dismiss"},
    "HELP": {"help", "dismiss"},
    "LOOK_BACK": {"look_back"},
    "QUIT": {"app.quit"},
    "END": {"end_turn_after_enter", "end_round", "correct", "too_late"},
    "DRAW": {"draw_after_enter", "too_late"},
    "UNDO": {"undo", "take_back", "step_back"},
    "REDO": {"redo"},
    "RESET": {"reset"},
    "NEW_SET": {"new_set"},
    "OTHER_COPY": {"other_copy"},
    "SORT": {"sort"},
    "TIDY": {"tidy_table"},
    "HINT": {"hint", "show", "too_late"},
    "HIDE_RACK": {"hide_rack"},
}


def is_letter(key):
    return len(key) == 1 and key not in keys.BACK


def our_bindings(node):
    ours = (kind for kind in type(node).__mro__ if kind.__module__.startswith("rummikub_tui"))
    return [binding for kind in ours for binding in vars(kind).get("BINDINGS", ())]


def assert_exists(action, node):
    """Textual passes over a misspelt action in silence."""
    owner, _, name = action.partition("(")[0].rpartition(".")
    assert hasattr(getattr(node, owner) if owner else node, f"action_{name}"), (node, action)


def assert_keys_and_buttons_are_sound(screen):
    """Each key and button has an action, and a key means what it means on every other screen."""
    assert any(binding.action == "app.quit" for binding in our_bindings(screen))
    for button in screen.query(Button):
        assert_exists(button.action, button.parent)
    for node in [screen, *screen.query("*")]:
        for binding in our_bindings(node):
            assert_exists(binding.action, node)
            for key in binding.id.split(","):
                assert key in ENTRY_OF
                assert not is_letter(key) or binding.action in MEANINGS[ENTRY_OF[key]], binding
