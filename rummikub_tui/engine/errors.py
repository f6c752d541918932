"""The error for anything a person typed or saved that cannot be used."""

from rummikub_tui.engine.messages import Message

QUOTE_LENGTH = 30


class BadInput(ValueError):
    """Input that cannot be used. It prints in English, and its `message` can be translated."""

    def __init__(self, message: str | Message, /, **slots: object) -> None:
        self.message = (Message(message) if isinstance(message, str) else message).filled(**slots)
        super().__init__(self.message)


def printable(text: str) -> str:
    """Spell out control characters, so that text from outside cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(piece: object) -> str:
    """Return a piece of input, made short and safe enough to stand in a message."""
    text = str(piece)
    if len(text) > QUOTE_LENGTH:
        text = text[:QUOTE_LENGTH] + "..."
    return f'"{printable(text)}"'
