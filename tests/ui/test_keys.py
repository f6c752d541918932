"""The table in ui/keys.py. `test_screens.py` holds every screen of the gallery to it."""

import pytest

from rummikub_tui.i18n.catalogues import languages, use_language
from rummikub_tui.i18n.tiles import tile_letters
from rummikub_tui.ui import keys
from tests.ui.bindings import ENTRY_OF, MEANINGS, TABLE, is_letter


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
