"""If a message is missing or stale, run `python -m tests.catalogues` and translate what it leaves empty."""

import json
import re
import shutil
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter, ascii_letters

import pytest
from babel.messages import Catalog

from rummikub_tui.cli import main
from rummikub_tui.engine.notation import LETTERS_ONLY
from rummikub_tui.engine.tiles import Colour
from rummikub_tui.i18n import catalogues
from rummikub_tui.i18n.catalogues import OWN_NAMES, catalogue, languages, shipped, use_language
from rummikub_tui.i18n.language import say_in
from rummikub_tui.i18n.tiles import colour_words, tile_letters
from rummikub_tui.ui import keys
from tests.catalogues import read, template, untranslated, updated, write

# A language that we do not ship. Its script has no capitals, and two of its tile letters are keys.
MADE_UP, ITS_LETTERS = "he", "npgrj"
ITS_SCRIPT = str.maketrans(ascii_letters, ("".join(map(chr, range(0x5D0, 0x5EA)))) * 2)


def in_its_script(text):
    """Slots stay as they are."""
    return re.sub(r"\{[^}]*\}|[A-Za-z]+", lambda m: m[0] if "{" in m[0] else m[0].translate(ITS_SCRIPT), text)


@pytest.fixture(scope="module")
def with_a_made_up_language(tmp_path_factory):
    """A folder of catalogues, with one more that is made as docs/code.md says."""
    folder = shutil.copytree(catalogues.FOLDER, tmp_path_factory.mktemp("made-up") / "languages")
    catalog = updated(MADE_UP, Catalog(MADE_UP, fuzzy=False))
    for message in filter(lambda message: message.id, catalog):
        one, many = (in_its_script(forms(message.id)[index]) for index in (0, -1))
        message.string = (one, *[many] * (catalog.num_plurals - 1)) if message.pluralizable else one
    catalog.get("kbyrj", "tile letters").string = ITS_LETTERS
    write(folder / f"{MADE_UP}.po", catalog)
    return folder


@pytest.fixture(params=[*shipped(), MADE_UP])
def code(request, monkeypatch):
    if request.param == MADE_UP:
        monkeypatch.setattr(catalogues, "FOLDER", request.getfixturevalue("with_a_made_up_language"))
    shipped.cache_clear()
    yield request.param
    shipped.cache_clear()


@cache
def catalog_of(code):
    return read(catalogues.FOLDER / f"{code}.po")


def messages(catalog):
    return {(message.context, message.id) for message in catalog if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def slots(text):
    pieces = Formatter().parse(text.replace("{whose}", "{name}"))
    return {(name, form) for _, name, form, _ in pieces if name is not None}


def test_norwegian_is_shipped_and_every_language_has_its_name():
    assert "nb" in shipped()
    assert set(OWN_NAMES) == set(languages())
    assert {path.stem for path in catalogues.FOLDER.glob("*.po")} == set(shipped())


def test_every_message_is_translated(code):
    catalog = catalog_of(code)
    assert messages(template()) - messages(catalog) == set()
    assert [message.id for message in untranslated(catalog)] == []


def test_no_translation_is_stale(code):
    catalog = catalog_of(code)
    assert messages(catalog) - messages(template()) == set()
    assert not catalog.obsolete


def test_slots_match(code):
    for message in catalog_of(code):
        wanted = set().union(*map(slots, forms(message.id)))
        for index, text in enumerate(filter(None, forms(message.string)) if message.id else ()):
            # The form for one may spell its number out.
            optional = {("count", "")} if message.pluralizable and index == 0 else set()
            assert slots(text) | optional == wanted | optional, text
            assert text.count("%") == forms(message.id)[0].count("%"), text  # which argparse takes for a slot


@pytest.mark.parametrize(
    ("name", "said"), [("Åse", "Åses tur"), ("Lars", "Lars sin tur"), ("Spiller 2", "Spiller 2 sin tur")]
)
def test_a_translation_can_put_a_name_in_the_possessive(name, said):
    use_language("nb")
    assert say_in("someone else", "{name} to play", name=name) == said


def compiled(path):
    write(path, read(path))
    return GNUTranslations(BytesIO(path.with_suffix(".mo").read_bytes()))


def assert_says_all(translations, catalog):
    for message in filter(lambda message: message.id, catalog):
        if message.pluralizable:
            for count in (1, 2):
                assert translations.ngettext(*message.id, count) == message.string[translations.plural(count)]
        elif message.context:
            assert translations.pgettext(message.context, message.id) == message.string
        else:
            assert translations.gettext(message.id) == message.string


def test_the_compiled_catalogue_is_up_to_date(code):
    assert_says_all(catalogue(code), catalog_of(code))


def test_no_message_is_lost_to_an_editor(code, tmp_path):
    text = (catalogues.FOLDER / f"{code}.po").read_text(encoding="utf-8")
    (tmp_path / "saved.po").write_bytes(
        text.replace("\n\n", "\n \n").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert_says_all(compiled(tmp_path / "saved.po"), catalog_of(code))


def test_a_language_takes_no_letter_or_word_from_another_colour(code):
    use_language(code)
    letters = dict(zip(tile_letters(), Colour, strict=True))
    assert len(letters) == len(Colour)
    assert all(LETTERS_ONLY.letters.get(letter, colour) is colour for letter, colour in letters.items())
    listed = [message.string for message in catalog_of(code) if message.context == "colour words"]
    assert sorted(colour_words(code)) == sorted(" ".join(listed).split())
    meanings = {}
    for other in ("en", *shipped()):
        for word, colour in colour_words(other).items():
            assert meanings.setdefault(word, colour) is colour
            assert word == word.lower() and not set(word) <= set(LETTERS_ONLY.letters)


def test_tiles_are_read_in_its_letters_and_no_key_is_lost_to_them(code, capsys):
    use_language(code)
    black, blue, yellow, *_ = letters = tile_letters()
    usual = (keys.NEW_SET, keys.MENU, keys.SORT)
    in_use = [key for each in usual for key in keys.in_language(each)]
    assert len(set(in_use) - set(letters)) == sum(map(len, usual))
    assert main(["solve", "--language", code, "--json", "--rack", f"{black}7 {blue}7 {yellow}7"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["played"] == "k7 b7 y7"
    assert f"{black}7 {blue}7 {yellow}7" in answer["steps"][0]


def test_what_is_empty_or_a_guess_stays_english(tmp_path):
    text = (
        '#, fuzzy\nmsgid ""\nmsgstr "Language: pl\\n'
        'Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\\n"\n\n'
        'msgid "Empty"\nmsgstr ""\n\n'
        '#, fuzzy, python-brace-format\nmsgid "Guess"\nmsgstr "Gjetning"\n\n'
        '#~ msgid "Old"\n#~ msgstr "Gammel"\n\n'
        'msgid ""\n"Two "\n"lines"\nmsgstr "\\"To\\"\\n"\n"linjer"\n\n'
        'msgid "tile"\nmsgid_plural "tiles"\nmsgstr[0] "one"\nmsgstr[1] "few"\nmsgstr[2] "many"\n'
    )
    (tmp_path / "pl.po").write_text(text)
    read_by_us = compiled(tmp_path / "pl.po")
    said = [read_by_us.gettext(message) for message in ("Empty", "Guess", "Old", "Two lines")]
    assert said == ["Empty", "Guess", "Old", '"To"\nlinjer']
    assert [read_by_us.ngettext("tile", "tiles", count) for count in (1, 3, 7)] == ["one", "few", "many"]
