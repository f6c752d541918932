"""Chooses what a cover says: one loud line for what just happened, and the rest quietly if there is room."""

from collections.abc import Sequence

from rummikub_tui.engine.view import SeenTurn
from rummikub_tui.i18n.language import say
from rummikub_tui.session.phases import Cover, Covered
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit_names
from rummikub_tui.ui.match.panel import TextLine, lines_of
from rummikub_tui.words.turns import announcements, turn_report


def turns_to_tell(cover: Cover) -> tuple[SeenTurn, ...]:
    """Return the turns since the reader's own, oldest first.

    There are none after a pause or a taking back, where they would seem to be the turn in hand.
    """
    return cover.view.since_own_turn if cover.why is Covered.HAND_OVER else ()


def news_lines(cover: Cover, width: int, rows: int, replayed: SeenTurn | None = None) -> list[TextLine]:
    """Return the news, in at most so many rows unless what must be told needs more.

    A turn that is being shown again takes the loud line.
    """
    view, names = cover.view, fit_names(cover.overview.roster.names, width)
    turns = turns_to_tell(cover)
    leading = replayed or _time_out(cover) or (turns[-1] if turns else None)
    loud, standing = announcements(view, names, leading)
    if leading:
        loud.insert(0, turn_report(names[leading.seat], leading))
    elif cover.why is Covered.TAKE_BACK:
        loud = [say("The turn goes back to {name}, with the table as it was left.", name=names[cover.seat])]
    if cover.opens_on is not None and cover.opens_on != cover.seat:
        loud.append(say("After this, {name}'s rack is shown.", name=names[cover.opens_on]))
    lines = lines_of(loud, width, Paint.GOLD, bold=True)
    others = [turn for turn in turns if turn is not leading]
    return lines + _quiet_lines(standing, others, names, width, rows - len(lines))


def _time_out(cover: Cover) -> SeenTurn | None:
    """Return the time-out that raised the cover. With only computers between, it is the reader's own."""
    seats = cover.overview.roster.seats
    by_people = [turn for turn in cover.view.recent if not seats[turn.seat].computer]
    is_news = cover.after_time_out and cover.why is Covered.HAND_OVER
    return by_people[-1] if is_news and by_people and by_people[-1].timed_out else None


def _quiet_lines(
    standing: list[str], turns: list[SeenTurn], names: Sequence[str], width: int, rows: int
) -> list[TextLine]:
    """Return the other turns and what still holds. The oldest turns give way, unless taken back."""
    for dropped in range(len(turns) + 1):
        kept = [turn for index, turn in enumerate(turns) if index >= dropped or turn.taken_back]
        reports = [turn_report(names[turn.seat], turn) for turn in kept]
        lines = lines_of([*reports, *standing], width, Paint.FAINT)
        if len(lines) <= rows:
            break
    return lines
