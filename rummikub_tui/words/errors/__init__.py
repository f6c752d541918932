"""The sentence for each cause of bad input. Each file here words the causes of one part of the game."""

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.words.errors import commands, files, match, players, practice, surroundings, tiles

SENTENCES = {
    **commands.SENTENCES,
    **files.SENTENCES,
    **match.SENTENCES,
    **players.SENTENCES,
    **practice.SENTENCES,
    **surroundings.SENTENCES,
    **tiles.SENTENCES,
}


def explain(error: BadInput) -> str:
    return SENTENCES[error.cause](**error.slots)
