import errno
import json
import plistlib
import re
import sys
from datetime import datetime
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from rummikub_tui.cli import main
from rummikub_tui.cli.arguments import build_parser
from rummikub_tui.i18n import preference
from rummikub_tui.i18n.catalogues import language_name, languages, use_language
from rummikub_tui.i18n.preference import system_locales
from rummikub_tui.storage.progress import progress_file, saving
from rummikub_tui.storage.settings import Settings, save_settings
from rummikub_tui.words.common import day_and_time
from rummikub_tui.words.practice import progress_warning
from tests.support import DATA

LEGAL = ["check", "--rack", "k1-3", "--after", "k1-3"]
ILLEGAL = ["check", "--rack", "k1 k2", "--after", "k1 k2"]
COMMANDS = re.findall(r"^    (\w+)", build_parser().format_help(), re.MULTILINE)


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(preference, "system_locales", list)

    def run(*words, **variables):
        for name in preference.VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))
        try:
            status = main(words)
        except SystemExit as done:
            status = done.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("variables", "norwegian"),
    [
        ({}, False),
        ({"LANG": "nb_NO.UTF-8"}, True),
        ({"LANG": "nn_NO"}, True),
        ({"LANG": "no"}, True),
        ({"LANG": "nl_NL"}, False),
        ({"LANG": "en_GB", "LC_MESSAGES": "nb_NO.ISO-8859-1@euro"}, True),
        ({"LC_MESSAGES": "nb_NO", "LC_ALL": "C"}, False),
        ({"LC_ALL": "C", "LANGUAGE": "sv:nb:en"}, True),
        ({"LC_ALL": "nb_NO", "LANGUAGE": "en_US:nb"}, False),
    ],
)
def test_the_environment_is_read_as_text_in_its_order(run, variables, norwegian):
    assert run(*LEGAL, **variables)[1] == ("Lovlig.\n" if norwegian else "Legal.\n")


def test_the_flag_beats_the_setting_which_beats_the_environment(run):
    save_settings(Settings(), Settings(language="nb"))
    assert run(*LEGAL, LANGUAGE="en")[1] == "Lovlig.\n"
    assert run(*LEGAL, "--language", "en", LANGUAGE="nb")[1] == "Legal.\n"
    assert run("--language=EN", *LEGAL)[1] == "Legal.\n"
    save_settings(Settings(), Settings(language="a language that is gone"))
    assert run(*LEGAL, LANG="nb")[1] == "Lovlig.\n"


def test_the_system_is_asked_last(run, monkeypatch, tmp_path):
    monkeypatch.setattr(preference.Path, "home", lambda: tmp_path)
    monkeypatch.setattr(preference, "system_locales", system_locales)
    monkeypatch.setattr(preference, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(preference, "plistlib", plistlib, raising=False)
    assert run(*LEGAL)[1] == "Legal.\n"
    (tmp_path / "Library/Preferences").mkdir(parents=True)
    content = plistlib.dumps({"AppleLanguages": ["se-NO", "nb-NO", "en-NO"]}, fmt=plistlib.FMT_BINARY)
    (tmp_path / "Library/Preferences/.GlobalPreferences.plist").write_bytes(content)
    assert run(*LEGAL)[1] == "Lovlig.\n"
    assert run(*LEGAL, LANG="en_US")[1] == "Legal.\n"


@pytest.mark.skipif(sys.platform != "win32", reason="asks Windows")
def test_windows_names_its_language():
    (locale,) = system_locales()
    assert re.match("[a-z]{2,3}_", locale)


@pytest.mark.parametrize(
    "words",
    [
        [*ILLEGAL, "--json"],
        ["check", "--rack", "g1", "--after", "g1", "--json"],
        ["solve", "--table", "y1-3", "--rack", "y4 bk7", "--json"],
        ["check", f"--batch={DATA / 'cases.jsonl'}"],
        ["puzzles", "--level", "1", "--seed", "1", "--json"],
        ["ledger", str(DATA / "format-1/match.jsonl"), "--json"],
        ["ledger", str(DATA / "format-1/match.jsonl"), "--csv"],
    ],
)
def test_scripts_see_no_difference(run, words):
    in_english = run(*words)
    assert in_english[1] or in_english[2]
    save_settings(Settings(), Settings(language="nb"))
    assert run(*words, LANGUAGE="nb") == in_english


def test_the_flag_changes_only_the_sentences_of_json(run):
    solve = ["solve", "--table", "y1-3", "--rack", "k7 y4", "--json"]
    english, norwegian = (json.loads(run(*solve, "--language", code)[1]) for code in ("en", "nb"))
    assert "g4" in norwegian["steps"][0]
    assert norwegian | {"steps": english["steps"]} == english


def test_norwegian_letters_are_shown_and_read(run):
    out = run("solve", "--language", "nb", "--table", "s1 k2 svart 3", "--rack", "y7 g8")[1]
    assert "s1 s2 s3" in out
    assert "g7 g8" in out


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_in_the_language_and_fits(run, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, out, _ = run(*command, "--help", "--language", "nb")
    assert (status, out.split()[0]) == (0, "bruk:")
    assert not re.search(r"\b(the|of|show|options|arguments|default)\b", out)
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "puzzles",
        "play --rounds",
        "play --computer",
        "ledger --json --csv",
        "solve --quick=1",
        "solve -x",
        "solve --goal fun",
        "solve --help=1",
        "play --rounds x",
    ],
)
def test_argparse_complains_in_the_language(run, line):
    status, _, err = run("--language", "nb", *line.split())
    assert (status, err.count("\n")) == (2, 1)
    assert not re.search(r"\b(argument|expected|invalid|choose|allowed|required|ignored|See)\b", err)


def test_an_unknown_language_is_refused_with_those_that_there_are(run):
    status, _, err = run(*LEGAL, "--language", "xx")
    assert status == 2
    assert all(code in err for code in (*languages(), '"xx"'))


def test_languages_have_their_own_names_and_dates():
    assert (language_name("en"), language_name("nb")) == ("English", "Norsk")
    assert day_and_time(datetime(2027, 5, 3, 9, 5)) == "3 May 2027, 09:05"
    use_language("nb")
    assert day_and_time(datetime(2027, 5, 3, 9, 5)) == "3. mai 2027 kl. 09.05"


def test_why_progress_is_not_saved_is_said_in_the_language(monkeypatch):
    monkeypatch.setattr(saving, "append_records", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
    use_language("nb")
    file = progress_file.ProgressFile()
    file.add_lesson("run")
    assert progress_warning(file.notice).endswith("Disken er full")
