"""The error for anything a person typed or saved that cannot be used."""

from enum import Enum

QUOTE_LENGTH = 30


class Cause(Enum):
    """Why input cannot be used. Each part of the game lists its own, and `words.errors` words them."""


class BadInput(ValueError):
    """Input that cannot be used: a cause, and the values that its sentence names."""

    def __init__(self, cause: Cause, /, **slots: object) -> None:
        super().__init__(cause)
        self.cause, self.slots = cause, slots

    def __str__(self) -> str:
        # The one import that points up: a traceback in someone's own program should read as a sentence.
        from rummikub_tui.words.errors import explain

        return explain(self)


def printable(text: str) -> str:
    """Spell out control characters, so that text from outside cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(piece: object) -> str:
    """A piece of input, made short and safe enough to stand in a message."""
    text = str(piece)
    if len(text) > QUOTE_LENGTH:
        text = text[:QUOTE_LENGTH] + "..."
    return f'"{printable(text)}"'
