"""Pictures of the real app as SVG: `python -m tests.pictures FOLDER [SIZE [SCREEN ...]]`.

Blocks and lines are drawn as shapes, as terminals draw them. Left to a font they show seams.
"""

import asyncio
import os
import sys
import tempfile
import unicodedata
from html import escape
from pathlib import Path

from rich.cells import cell_len

from tests.ui.gallery import SCREENS

WIDTH, HEIGHT, MARGIN = 10, 20, 10
FONT = "DejaVu Sans Mono,Menlo,Consolas,monospace"
# Left, top, width and height, as shares of a cell.
BLOCKS = {"▐": (0.5, 0, 0.5, 1), "▌": (0, 0, 0.5, 1), "▗": (0.5, 0.5, 0.5, 0.5), "▖": (0, 0.5, 0.5, 0.5)}
BLOCKS |= {char: (0, 1 - eighths / 8, 1, eighths / 8) for eighths, char in enumerate("▁▂▃▄▅▆▇█", start=1)}
ARMS = {"LEFT": "l", "RIGHT": "r", "UP": "u", "DOWN": "d", "HORIZONTAL": "lr", "VERTICAL": "ud"}


def boxes_of(char):
    """The rectangles that make up a block or a solid line, in pixels within its cell."""
    if char in BLOCKS:
        left, top, width, height = BLOCKS[char]
        return [(left * WIDTH, top * HEIGHT, width * WIDTH, height * HEIGHT)]
    words = unicodedata.name(char, "").split()
    if words[:1] != ["BOX"] or "DASH" in words:
        return []
    pen = 4 if "HEAVY" in words else 2
    x, y = (WIDTH - pen) / 2, (HEIGHT - pen) / 2
    arms = {
        "l": (0, y, x + pen, pen),
        "r": (x, y, x + pen, pen),
        "u": (x, 0, pen, y + pen),
        "d": (x, y, pen, y + pen),
    }
    return [arms[arm] for word in words for arm in ARMS.get(word, "")]


def colours_of(style):
    front = style.color.get_truecolor().hex if style.color else "#dddddd"
    back = style.bgcolor.get_truecolor().hex if style.bgcolor else "#000000"
    return (back, front) if style.reverse else (front, back)


def as_svg(game):
    columns, rows = game.app.size
    grounds, shapes, texts = {}, {}, []
    for row in range(rows):
        x, y = MARGIN, MARGIN + row * HEIGHT
        for text, style, _ in game.stage.render_line(row):
            front, back = colours_of(style)
            span = cell_len(text) * WIDTH
            grounds.setdefault(back, []).append(f"M{x} {y}h{span}v{HEIGHT}h-{span}z")
            if style.underline:
                shapes.setdefault(front, []).append(f"M{x} {y + HEIGHT - 2}h{span}v1h-{span}z")
            letters = []
            for char in text:
                boxes = boxes_of(char)
                shapes.setdefault(front, []).extend(
                    f"M{x + a:g} {y + b:g}h{w:g}v{h:g}h-{w:g}z" for a, b, w, h in boxes
                )
                letters += [(x, char)] if char != " " and not boxes else []
                x += cell_len(char) * WIDTH
            if letters:
                places, content = (
                    " ".join(str(at) for at, _ in letters),
                    escape("".join(c for _, c in letters)),
                )
                weight = ' font-weight="bold"' if style.bold else ""
                texts.append(f'<text x="{places}" y="{y + 15}" fill="{front}"{weight}>{content}</text>')
    paths = [
        f'<path fill="{fill}" d="{"".join(d)}"/>'
        for layer in (grounds, shapes)
        for fill, d in layer.items()
        if d
    ]
    width, height = columns * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
            f' font-family="{FONT}" font-size="16">',
            f'<rect width="{width}" height="{height}" rx="{MARGIN}" fill="#0a2420"/>',
            '<g shape-rendering="crispEdges">',
            *paths,
            "</g>",
            *texts,
            "</svg>\n",
        ]
    )


async def main(folder, size="120x36", *names):
    os.environ.setdefault("COLORTERM", "truecolor")
    for name in names or SCREENS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["RUMMIKUB_HOME"] = home
            async with SCREENS[name](tuple(map(int, size.split("x")))) as game:
                Path(folder, f"{name}.svg").write_text(as_svg(game), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
