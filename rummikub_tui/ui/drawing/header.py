"""The row above the table: what is going on, who holds how many tiles, and the clock."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from rummikub_tui.i18n.language import say_count
from rummikub_tui.session.clock import Clock
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import clock_text, draw_clock, draw_clock_bar
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.room import WIDE_WINDOW
from rummikub_tui.ui.drawing.text import fit, fit_name

GAP = 3
SHORTEST_NAME, MOVERS_NAME = 6, 16  # no name is cut shorter than this, and the one in the title than that
CLOCK_BAR = 10


class Player(NamedTuple):
    """What the header tells of someone at the table."""

    name: str
    tiles: int
    opened: bool
    paint: Paint


class Title(NamedTuple):
    """A sentence about someone, on their colour. Their name gives way if it must."""

    sentence: Callable[[str], str]
    name: str
    paint: Paint
    among: Sequence[str] = ()  # the other names at the table, from which it must stay apart


def draw_header(
    canvas: Canvas,
    title: Title | str,
    players: Sequence[Player] = (),
    facts: Sequence[str] = (),
    clock: Clock | None = None,
) -> None:
    """Draw the top row. When room runs out, it shortens words, then drops facts, and last shortens names."""
    canvas.band(0, 1, Paint.BAR)
    end = canvas.width - cell_len(clock_text(clock))
    if clock and clock_text(clock):
        draw_clock(canvas, end, clock)
        if canvas.width >= WIDE_WINDOW:
            end -= CLOCK_BAR + 1
            draw_clock_bar(canvas, end + 1, 0, CLOCK_BAR, clock)

    mover = title.name if isinstance(title, Title) else ""
    others = [player for player in players if player.name != mover]
    names = [mover, *(player.name for player in others)]
    heading = title.sentence("") if isinstance(title, Title) else title
    counts, aside, longest = _what_fits(end - cell_len(heading) - GAP, mover, others, facts)
    end = canvas.right(end - 1, 0, aside, Paint.FAINT)
    if isinstance(title, Title):
        heading = title.sentence(fit_name(mover, max(longest, MOVERS_NAME), [*names, *title.among]))
        x = canvas.put(0, 0, f" {fit(heading, end - 2)} ", Paint.DARK, title.paint, bold=True)
    else:
        x = canvas.put(0, 0, f" {fit(heading, end - 2)} ", Paint.GOLD, bold=True)
    for player, count in zip(others, counts, strict=True):
        x = canvas.put(x + GAP - 1, 0, fit_name(player.name, longest, names), player.paint, bold=True)
        x = canvas.put(x, 0, count)


def _what_fits(
    room: int, mover: str, players: list[Player], facts: Sequence[str]
) -> tuple[list[str], str, int]:
    """Return what follows each player's name, the facts as one text, and the most columns for a name."""
    joint = ": " if any(player.name[-1].isdigit() for player in players) else " "  # or "Bot 2" runs into "3"
    terse = [f"{joint}{player.tiles}" for player in players]
    worded = [joint + say_count("{count} tile", "{count} tiles", player.tiles) for player in players]
    full = [
        count
        if player.opened
        else joint + say_count("{count} tile, not opened", "{count} tiles, not opened", player.tiles)
        for player, count in zip(players, worded, strict=True)
    ]
    widths = [cell_len(player.name) for player in players]
    whole = max([cell_len(mover), *widths])
    fewer_facts = [facts[dropped:] for dropped in range(len(facts) + 1)]
    ways = [(full, facts, whole), (worded, facts, whole), *((terse, kept, whole) for kept in fewer_facts)]
    ways += [(terse, kept, most) for kept in fewer_facts for most in range(whole, SHORTEST_NAME - 1, -1)]
    for counts, kept, longest in ways:
        aside = (" " * GAP).join(kept)
        for_names = min(cell_len(mover), max(longest, MOVERS_NAME)) + sum(min(w, longest) for w in widths)
        for_counts = sum(map(cell_len, counts)) + (GAP - 1) * len(players)
        if for_names + for_counts + cell_len(aside) + (GAP - 1) * bool(aside) <= room:
            break
    return counts, aside, longest
