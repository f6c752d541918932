import pytest

from rummikub_tui.engine.levels import LEVELS
from rummikub_tui.engine.setup import computer_name
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.names import shown_name


def test_in_english_a_computer_is_shown_by_the_name_that_is_saved():
    names = [computer_name(level, ()) for level in LEVELS]
    assert [shown_name(name) for name in names] == names


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        ("Medium Bot", "Maskinen (middels)"),
        ("Level 2 Bot", "Maskinen (nivå 2)"),
        ("Easy Bot 2", "Maskinen (lett) 2"),
        ("Anna 2", "Anna 2"),
        ("Hard Bottle", "Hard Bottle"),
    ],
)
def test_only_the_names_that_the_game_gives_are_translated(saved, shown):
    use_language("nb")
    assert shown_name(saved) == shown
