"""Warnings about an unfinished turn, for the terminal and for phones."""

from rummikub_tui.i18n.language import say, say_count
from rummikub_tui.session.turn.draft import Draft


def what_drawing_undoes(draft: Draft) -> str:
    """Return a warning of the work that a draw would undo, or an empty string if there is none."""
    if draft.played:
        return say_count(
            "{count} tile will go back to your rack!",
            "{count} tiles will go back to your rack!",
            len(draft.played),
        )
    return say("This undoes your changes!") if draft.changed else ""


def question_before_drawing(draft: Draft, pool: int) -> str:
    """Return what to ask before the Draw button undoes the player's work, or an empty string if it cannot."""
    if not draft.changed or draft.draw_refusal:
        return ""
    question = say("Draw a tile?") if pool else say("Pass?")
    return f"{question} {what_drawing_undoes(draft)}"
