"""A key has one meaning: every screen of the gallery, felt or menu, is held to the table in ui/keys.py."""

import pytest

from rummikub_tui.i18n.catalogues import languages, use_language
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui import keys
from rummikub_tui.ui.widgets.controls import Button
from tests.ui.gallery import SCREENS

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
    "UNDO": {"undo", "take_back"},
    "REDO": {"redo"},
    "RESET": {"reset"},
    "NEW_SET": {"new_set"},
    "OTHER_COPY": {"other_copy"},
    "SORT": {"sort"},
    "TIDY": {"tidy_table"},
    "HINT": {"hint", "better", "too_late"},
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


@pytest.mark.parametrize("language", languages())
def test_no_key_is_in_the_table_twice_or_names_a_tile(language):
    use_language(language)
    every_key = [key for entry in TABLE.values() for key in keys.in_language(entry)]
    assert len(every_key) == len(set(every_key))
    assert not set(every_key) & {*tile_letters(), *keys.yes()}


def test_every_letter_in_the_table_has_its_meaning_here():
    assert set(MEANINGS) == {name for key, name in ENTRY_OF.items() if is_letter(key)}


def test_every_key_has_its_place_in_the_table():
    named = {entry for name, entry in vars(keys).items() if name.isupper() and isinstance(entry, tuple)}
    assert named - {keys.TABLE} == set(keys.TABLE)


@pytest.mark.parametrize("name", SCREENS)
async def test_every_key_and_button_of_a_screen_has_an_action_and_a_key_means_one_thing(name):
    async with SCREENS[name]((80, 24)) as game:
        screen = game.app.screen
        assert any(binding.action == "app.quit" for binding in our_bindings(screen))
        for button in screen.query(Button):
            assert_exists(button.action, button.parent)
        for node in [screen, *screen.query("*")]:
            for binding in our_bindings(node):
                assert_exists(binding.action, node)
                for key in binding.id.split(","):
                    assert key in ENTRY_OF
                    assert not is_letter(key) or binding.action in MEANINGS[ENTRY_OF[key]], binding
