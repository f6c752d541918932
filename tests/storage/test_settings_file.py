"""People edit settings.json by hand, and a slip there costs no other setting."""

from dataclasses import replace

import pytest

from rummikub_tui.storage.settings import Settings, load_settings, save_settings, settings_path

WANTED = Settings(pace="fast", tile_names=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        '{"pace": "fast", "tile_names": true,}',
        '{"pace": "fast"\n "tile_names": true}',
        '{"pace": "fast", "tile_names": true, "mot',
        '{"pace": "fast",\n// "motion": false,\n"tile_names": true}',
        '{"pace": "fast", "tiles": solid, "tile_names": true}',
    ],
)
def test_a_slip_costs_no_other_setting_now_or_at_the_next_change(text, encoding, home):
    home.mkdir()
    settings_path().write_bytes(text.encode(encoding))
    assert load_settings() == WANTED
    save_settings(WANTED, replace(WANTED, bell=False))
    assert load_settings() == replace(WANTED, bell=False)
    assert (home / "settings.json.damaged").read_bytes() == text.encode(encoding)


def test_a_value_of_the_wrong_kind_has_its_default(home):
    home.mkdir()
    settings_path().write_text('{"bell": 0, "tiles": ["solid"], "language": 7, "pace": "fast", "other": 1}')
    assert load_settings() == Settings(pace="fast")


@pytest.mark.parametrize("word", ["FAST", " fast ", "Fast.", "ｆａｓｔ"])
def test_a_word_is_read_however_it_is_spelled(word, home):
    home.mkdir()
    settings_path().write_text(f'{{"pace": "{word}"}}', encoding="utf-8")
    assert load_settings() == Settings(pace="fast")
