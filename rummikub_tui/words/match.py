"""The scenes of a match from turn to turn: the cover, the drawn tile and a computer's move."""

from rummikub_tui.words.language import say


def to_play(name: str) -> str:
    return say("{name} to play", name=name)
