"""How it was decided who starts, shown on the empty table as a round begins."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from rummikub_tui.engine.roster import Roster
from rummikub_tui.engine.tiles import Tile
from rummikub_tui.i18n.language import say
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.palette import Paint, seat_paint
from rummikub_tui.ui.drawing.text import fit_name, fit_sentence
from rummikub_tui.ui.drawing.tile_sizes import FLAT, HUGE, SIZES
from rummikub_tui.ui.drawing.tiles import draw_tiles

TEXT_ROWS = 4  # round the tiles


def draw_who_starts(
    canvas: Canvas, area: Region, roster: Roster, draws: Sequence[tuple[int, Tile]], starter: int
) -> None:
    """Draw the tiles that each seat drew, and who starts. A fixed deal has no draws."""
    names = roster.names

    def starts(name: str) -> str:
        return (
            say("{name} starts.", name=name)
            if draws
            else say("This deal is fixed. {name} starts.", name=name)
        )

    verdict = fit_sentence(starts, names[starter], area.width - 2, names)
    if not draws:
        canvas.centre(area.y + area.height // 2, verdict)
        return
    drawn = [[tile for drawer, tile in draws if drawer == seat] for seat in range(len(names))]
    most, widest = max(map(len, drawn)), area.width // len(names)
    fitting = (
        s for s in SIZES if s <= HUGE and s.height + TEXT_ROWS <= area.height and most * s.across < widest
    )
    size = next(fitting, FLAT)
    column = min(widest, max(24, (most + 1) * size.across))
    y = area.y + (area.height - size.height - TEXT_ROWS) // 2
    rule = (
        say("The highest tile starts")
        if most == 1
        else say("The highest tile starts. A joker or a tie means drawing again")
    )
    canvas.centre(y, rule, Paint.FAINT)
    for seat, (player, tiles) in enumerate(zip(roster.seated, drawn, strict=True)):
        middle = (area.width - column * (len(names) - 1)) // 2 + seat * column
        tiles = tiles[-((column - 1) // size.across) :]
        draw_tiles(canvas, middle - len(tiles) * size.across // 2, y + 2, tiles, size)
        name = fit_name(names[seat], column - 2, names)
        canvas.put(middle - cell_len(name) // 2, y + 2 + size.height, name, seat_paint(player), bold=True)
    canvas.centre(y + size.height + 3, verdict, Paint.GOLD, bold=True)
