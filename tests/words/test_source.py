"""Text that a player reads must go through the catalogue. These tests look for any that does not."""

import ast
import re
from functools import cache

import pytest

from tests.catalogues import KEYWORDS, PACKAGE, template

# Two words in a row, or a lone word with a capital.
PROSE = re.compile(r"[A-Za-z],? [a-z]{2,}|^\W*[A-Z][a-z]+\W*$")
# Rich's styles and Unicode's categories.
CODES = re.compile(r"bold \w+|C[cfs]")
# What is given to these is for programmers.
NOT_FOR_PLAYERS = {"compile", "TypeVar", "cast", "query", "query_one", "on", "getattr", "hasattr"}
MACHINERY = {"ui/keys.py", "i18n/language.py", "engine/messages.py", "engine/errors.py"}
# The same in every language: names of commands and keys, and what is typed or stored.
UNTRANSLATED = {
    "cli/arguments.py": r"^rummikub |--",
    "i18n/catalogues.py": r"^\w+$",  # each language has its name in itself
    "api.py": r"^Tile\(",
    "engine/setup.py": r"^Level $|^ Bot$",  # a computer's name is saved with the match
    "phones/server.py": r"^(Host|Origin)$|-src",
    "puzzles/misses.py": r"^go out$",
    "session/match_session.py": r"^take back$",
    "storage/spreadsheets.py": r"^Rummikub$",
    "ui/app.py": r"^Rummikub$",
}


@cache
def modules():
    paths = sorted(PACKAGE.rglob("*.py"))
    return {
        path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in paths
    }


@cache
def nodes_of(name):
    return list(ast.walk(modules()[name]))


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def message_arguments(call):
    return call.args[: 1 if KEYWORDS[called(call)] is None else 2]


def prose_in(node):
    """Strings that look like sentences or labels, and are neither messages nor meant for programmers."""
    if isinstance(node, ast.Constant):
        is_prose = (
            isinstance(node.value, str) and PROSE.search(node.value) and not CODES.fullmatch(node.value)
        )
        return [node.value] if is_prose else []
    if isinstance(node, ast.Name | ast.ImportFrom):
        return []
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    name = called(node)
    is_bug = isinstance(node, ast.Assert) or (name.endswith("Error") and not name.startswith("Argument"))
    is_export = isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") in (
        "__all__",
        "DEFAULT_CSS",
    )
    is_css = isinstance(node, ast.keyword) and node.arg == "classes"
    if is_docstring or is_bug or is_export or is_css or name in NOT_FOR_PLAYERS:
        return []
    skipped = message_arguments(node) if name in KEYWORDS else []
    skipped += [getattr(node, field, None) for field in ("annotation", "returns")]
    return [text for child in ast.iter_child_nodes(node) if child not in skipped for text in prose_in(child)]


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('draw("Pick a tile")', ["Pick a tile"]),
        ('Button("Sort")', ["Sort"]),
        ('f"{name} has left"', [" has left"]),
        ('say("Pass to {name}", name="the next one")', ["the next one"]),
        ('"""A docstring here."""\nsay("Sort")\nraise ValueError("not for players")', []),
    ],
)
def test_the_search_for_prose_finds_it(source, found):
    assert prose_in(ast.parse(source)) == found


def test_no_text_bypasses_the_catalogue():
    found = [
        (name, text)
        for name, module in modules().items()
        for text in prose_in(module)
        if not re.search(UNTRANSLATED.get(name, "$^"), text)
    ]
    assert found == []


def test_every_message_is_a_literal_that_babel_finds():
    extracted = {(message.context, message.id) for message in template()}
    missed = []
    for name in modules():
        for call in (node for node in nodes_of(name) if called(node) in KEYWORDS):
            texts = tuple(getattr(argument, "value", None) for argument in message_arguments(call))
            key = (None, texts) if called(call) == "say_count" else (None, *texts)[-2:]
            passes_one_on = not isinstance(call.args[0], ast.Constant | ast.JoinedStr) and (
                called(call) == "BadInput" or name in MACHINERY
            )
            if not passes_one_on and key not in extracted:
                missed.append(f"{name}:{call.lineno}")
    assert missed == []


def test_no_message_hides_in_an_f_string():
    """Whether Babel finds it there depends on the version of Python."""
    f_strings = [
        (name, node) for name in modules() for node in nodes_of(name) if isinstance(node, ast.JoinedStr)
    ]
    hiding = [
        (name, node.lineno) for name, node in f_strings if KEYWORDS.keys() & map(called, ast.walk(node))
    ]
    assert f_strings
    assert hiding == []


def test_nothing_is_said_at_import_time():
    """It would stay in the language of that moment."""
    phrases = {
        target.id
        for module in modules().values()
        for node in module.body
        if isinstance(node, ast.Assign) and called(node.value) == "Phrase"
        for target in node.targets
    }

    def said_in(node):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            return said_in(node.args)
        here = [node.lineno] if called(node) in {"say", "say_count", "say_in", *phrases} else []
        return here + [line for child in ast.iter_child_nodes(node) for line in said_in(child)]

    assert [f"{name}:{line}" for name, module in modules().items() for line in said_in(module)] == []
