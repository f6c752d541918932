"""The error for anything a person typed or saved that cannot be used."""

QUOTE_LENGTH = 30


class BadInput(ValueError):
    """Input that cannot be used. The message is one line that names the cause."""


def printable(text: str) -> str:
    """Spell out control characters, so that text from outside cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(piece: object) -> str:
    """A piece of input, made short and safe enough to stand in a message."""
    text = str(piece)
    if len(text) > QUOTE_LENGTH:
        text = text[:QUOTE_LENGTH] + "..."
    return f'"{printable(text)}"'
