"""The two rows above the table: what is going on, and who holds how many tiles."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from rummikub_tui.session.clock import Clock
from rummikub_tui.ui.drawing.buttons import Button, draw_button
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.clock import draw_clock
from rummikub_tui.ui.drawing.palette import Paint
from rummikub_tui.ui.drawing.text import fit, fit_names, fit_sentence
from rummikub_tui.words import felt as words


class Player(NamedTuple):
    name: str
    tiles: int
    opened: bool
    paint: Paint
    to_play: bool = False


class Title(NamedTuple):
    """A sentence about someone, on their colour. Their name gives way if it must."""

    sentence: Callable[[str], str]
    name: str
    paint: Paint
    among: Sequence[str] = ()


def draw_top_row(
    canvas: Canvas, title: Title | str, facts: str, help_button: Button, clock: Clock | None = None
) -> None:
    canvas.band(0, 1, Paint.BAR)
    end = canvas.width - help_button.width()
    draw_button(canvas, end, 0, help_button, stop=False)
    end = draw_clock(canvas, end - 1, clock) if clock else end - 1
    room = canvas.right(end - 1, 0, facts) - 3
    if isinstance(title, Title):
        text = fit_sentence(title.sentence, title.name, room, title.among)
        canvas.put(0, 0, f" {text} ", Paint.DARK, title.paint, bold=True)
    else:
        canvas.put(1, 0, fit(title, room), Paint.GOLD, bold=True)


def draw_players(canvas: Canvas, players: Sequence[Player]) -> None:
    """Words give way before names do. At the shortest, a full dot means that a player has opened."""
    canvas.band(1, 1, Paint.BAR)
    names = [player.name for player in players]
    wordy = [words.holding(player.tiles, opened=player.opened) for player in players]
    terse = [f"{player.tiles}{'●' if player.opened else '○'}" for player in players]
    joint = ": " if any(name[-1].isdigit() for name in names) else " "  # or "Bot 2" runs into "3 tiles"
    for facts, gap in ((wordy, 4), (terse, 4), (terse, 2)):
        room = canvas.width - 2 - len(players) * (gap + len(joint)) + gap - sum(map(cell_len, facts))
        if sum(map(cell_len, names)) <= room:
            break
    x = 1
    for player, name, fact in zip(players, fit_names(names, room), facts, strict=True):
        x = canvas.put(x, 1, name, player.paint, bold=player.to_play)
        x = canvas.put(x, 1, joint + fact, Paint.TEXT if player.opened else Paint.FAINT) + gap
