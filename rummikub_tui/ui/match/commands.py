"""The commands that several scenes of a match have."""

from rummikub_tui.ui.felt.commands import Command
from rummikub_tui.words import match as words
from rummikub_tui.words import round_end

GO_ON = Command((), label=words.GO_ON)  # a button, on which the cursor rests
AGAIN = Command(("a",), words.PLAYS_AGAIN, words.AGAIN)
MATCH_MENU = Command(("m",), words.OPENS_MENU, words.MATCH_MENU)
REVIEW = Command(("v",), round_end.REVIEWS, round_end.REVIEW)
