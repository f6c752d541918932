"""Which language a person wants, where no flag says."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from rummikub_tui.i18n.catalogues import ENGLISH, languages

if sys.platform == "win32":
    import ctypes
    from locale import windows_locale
elif sys.platform == "darwin":
    import plistlib

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_NEAREST = {"no": "nb", "nn": "nb"}  # for languages that have no catalogue of their own
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def preferred_language(setting: str | None) -> str:
    """Return the language of the setting, or else of the environment or the system, or else English."""
    if setting and (chosen := language_for(setting)):
        return chosen
    listed = next(filter(None, map(os.environ.get, VARIABLES)), None)
    locales = listed.split(":") if listed else system_locales()
    return next(filter(None, map(language_for, locales)), ENGLISH)


def language_for(locale: str) -> str | None:
    """Return our language for a code or locale such as `nb`, `nn_NO.UTF-8` or `en-GB`, or None."""
    ours = _NEAREST | {code.lower(): code for code in languages()}
    wanted = re.split("[.@]", locale.strip())[0].replace("-", "_").lower()
    return ours.get(wanted) or ours.get(wanted.partition("_")[0])


def system_locales() -> list[str]:
    """Return the system's own languages on Windows and macOS, which keep them outside the environment."""
    if sys.platform == "win32":
        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        # A damaged file raises errors of many kinds, and none is a reason not to play.
        with suppress(Exception):
            preferences = plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())
            return [str(locale) for locale in preferences["AppleLanguages"]]
    return []
