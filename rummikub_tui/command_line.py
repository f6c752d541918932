"""The commands that we tell people to type, spelled so that they work however the game was started."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

NAME, PACKAGE = "rummikub", "rummikub_tui"


def command_to_type(*arguments: str) -> str:
    """Return the line that starts the game with these arguments, such as `.venv/bin/rummikub resume`."""
    return " ".join(map(_quoted, [*_program(), *arguments]))


def _program() -> list[str]:
    script = Path(sys.argv[0])
    if script.name == "__main__.py" and script.parent.name == PACKAGE:
        return [*_python(), "-m", PACKAGE]
    if script.resolve().stem != NAME:  # another program has called us
        return [NAME]
    return [script.stem if _is_on_path(script) else sys.argv[0]]


def _python() -> list[str]:
    typed, python = sys.orig_argv[0], Path(sys.executable)
    if os.name == "nt" and sys.prefix == sys.base_prefix and shutil.which("py") and Path(typed).is_absolute():
        return ["py", f"-{sys.version_info.major}.{sys.version_info.minor}"]
    # A launcher, as macOS has, hides what was typed behind the name of another Python.
    is_as_typed = Path(shutil.which(typed) or "").absolute() == python
    return [typed if is_as_typed and not _started_by_uv() else sys.executable]


def _is_on_path(script: Path) -> bool:
    found = shutil.which(script.stem)
    return found is not None and Path(found).parent == script.parent and not _started_by_uv()


def _started_by_uv() -> bool:
    """Say whether uv runs the game. It adds to the PATH, so the user's shell may not find what we find."""
    return "UV" in os.environ


def _quoted(word: str) -> str:
    if os.name != "nt":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w:\\.-]+", word) else f'"{word}"'
