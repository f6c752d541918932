"""An argument parser whose help and errors are in the language in use, and never in argparse's own words."""

import argparse
from collections.abc import Iterable
from typing import Any, NoReturn

from rummikub_tui.engine.errors import BadInput, quoted
from rummikub_tui.i18n.language import say


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, say("usage:") + " " if prefix is None else prefix)


class Parser(argparse.ArgumentParser):
    """Raises BadInput for a wrong command line, so that it is shown like any other bad input."""

    def __init__(self, **settings: Any) -> None:
        settings |= {"add_help": False, "allow_abbrev": False, "exit_on_error": False}
        super().__init__(formatter_class=_Formatter, **settings)
        self.command_names: list[str] = []  # if it has commands
        self._plain_words = self.add_argument_group(say("arguments"))
        self._flags = self.add_argument_group(say("options"))
        self.add_argument("-h", "--help", action="help", help=say("show this help"))

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:
        """Add the argument under one of our own headings."""
        group = self._flags if names[0].startswith("-") else self._plain_words
        return group.add_argument(*names, **settings)

    def parse_known_args(
        self, args: Iterable[str] | None = None, namespace: Any = None
    ) -> tuple[Any, list[str]]:
        words = list(args or ())
        try:
            return super().parse_known_args(words, namespace)
        except argparse.ArgumentError as error:
            problem = self._problem(error, words)
            self.error(say("argument {flag}: {problem}", flag=error.argument_name, problem=problem))

    def error(self, message: str) -> NoReturn:
        raise BadInput("{problem}. See: {command} --help", problem=message, command=self.prog)

    def _problem(self, error: argparse.ArgumentError, words: list[str]) -> str:
        """Return what is wrong with an argument. Each value is read by a function of ours, which says why."""
        if isinstance(error.__context__, argparse.ArgumentTypeError):
            return str(error.__context__)
        flags = (error.argument_name or "").split("/")
        if not flags[0].startswith("-"):
            pairs = zip(["", *words], words, strict=False)
            word = next((it for last, it in pairs if last != "--language" and not it.startswith("-")), "-")
            choices = ", ".join(self.command_names)
            return say("invalid choice: {value} (choose from {choices})", value=quoted(word), choices=choices)
        given = [
            value for flag, sign, value in (word.partition("=") for word in words) if sign and flag in flags
        ]
        return (
            say("takes no value, but got {value}", value=quoted(given[0])) if given else say("needs a value")
        )
