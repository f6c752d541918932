"""The standings: headings, figures and the little chart, for the screen and the command."""

from collections.abc import Sequence

from rummikub_tui.i18n.language import say
from rummikub_tui.session.standings import HeadToHead, Meetings, Standing
from rummikub_tui.words.common import signed
from rummikub_tui.words.levels import level_name

LOSSES, GAINS = "▁▂▃", "▅▆█"
PLAIN_LOSS, PLAIN_GAIN = "-", "+"


def headings() -> list[str]:
    # Translators: column headings, of at most 13 characters.
    return [say("Name"), say("Matches won"), say("Rounds won"), say("Points"), say("Best round"), say("Form")]


def figures(person: Standing) -> list[str]:
    """Return the columns between the name and the chart."""
    return [
        _share(person.matches_won, person.matches),
        _share(person.rounds_won, person.rounds),
        signed(person.points),
        "" if person.best_round is None else signed(person.best_round),
    ]


def form_chart(totals: Sequence[int], *, plain: bool = False) -> str:
    """Return a bar for each match: low for a loss and high for a gain, measured by the largest of them."""
    if plain:
        return "".join(PLAIN_GAIN if total > 0 else PLAIN_LOSS if total else "0" for total in totals)
    largest = max(map(abs, totals), default=0) or 1
    sizes = (min(2, 3 * abs(total) // largest) for total in totals)
    return "".join(
        GAINS[size] if total > 0 else LOSSES[2 - size] if total else "▄"
        for total, size in zip(totals, sizes, strict=True)
    )


def record_headings(person: Standing) -> list[str]:
    # Translators: column headings, over figures such as 3-1. At most 24 characters.
    return [say("{name} against", name=person.name), say("Matches won-lost"), say("Rounds won-lost")]


def record_rows(person: Standing) -> list[list[str]]:
    others: list[tuple[str, HeadToHead]] = [(other.name, record) for other, record in person.against_people]
    others += [(level_name(level), record) for level, record in person.against_levels]
    return [[name, _won_lost(record.matches), _won_lost(record.rounds)] for name, record in others]


def _share(won: int, played: int) -> str:
    return say("{won} of {played}", won=won, played=played)


def _won_lost(meetings: Meetings) -> str:
    return f"{meetings.won}-{meetings.lost}" if meetings.played else ""
