"""The numerals on tiles, in two heights. A pixel is a quarter of a cell: half as wide and half as high.

Many terminals leave a hairline along the top of a block character. So a cell's upper two pixels are
alike wherever that can be had: every second row, from the second, is drawn in whole cells.

From 10 on, the 1 has a flag and stands apart. As a bare stroke it made 13 a B, and 11 a pause sign.
"""

from rummikub_tui.engine.tiles import JOKER, Tile

# The numbers from 1 to 13, and then the joker's smile.
FIVE_HIGH = """
..##.. #####. #####. ##..## ###### .####. ###### .####. .####.
####.. ....## ....## ##..## ##.... ##.... ....## ##..## ##..##
..##.. .####. .####. ###### #####. #####. ...##. .####. .#####
..##.. ##.... ....## ....## ....## ##..## ..##.. ##..## ....##
###### ###### #####. ....## #####. .####. ..##.. .####. .####.

.##..###. .##...##. .##..###. .##..###. ##..##
###.##.## ###..###. ###....## ###....## ......
.##.##.## .##...##. .##...##. .##...##. ......
.##.##.## .##...##. .##..##.. .##....## ##..##
.##..###. ####.#### .##..#### .##..###. .####.
"""
SEVEN_HIGH = """
....##.. .######. .######. ##....## ######## .######. ######## .######. .######.
..####.. ##....## ##....## ##....## ##...... ##...... ......## ##....## ##....##
....##.. ......## ......## ##....## ##...... ##...... .....##. ##....## ##....##
....##.. ..#####. ..#####. ######## #######. #######. ....##.. .######. .#######
....##.. .##..... ......## ......## ......## ##....## ...##... ##....## ......##
....##.. ##...... ##....## ......## ......## ##....## ..##.... ##....## ......##
..###### ######## .######. ......## #######. .######. ..##.... .######. .######.

..##...####. ..##......##.. ..##..#####. ..##..#####. ........
####..##..## ####....####.. ####......## ####......## ##....##
..##..##..## ..##......##.. ..##......## ..##......## ##....##
..##..##..## ..##......##.. ..##...####. ..##....###. ........
..##..##..## ..##......##.. ..##..##.... ..##......## ........
..##..##..## ..##......##.. ..##..##.... ..##......## ##....##
..##...####. ######..###### ..##..###### ..##..#####. .######.
"""


def numeral_of(tile: Tile, height: int) -> list[str]:
    """Return the tile's numeral as rows of pixels, with # for ink. The height is a multiple of 5 or of 7."""
    font = SEVEN_HIGH if height % 7 == 0 else FIVE_HIGH
    shapes = [shape for part in font.strip().split("\n\n") for shape in _shapes_in(part)]
    rows = shapes[-1 if tile == JOKER else tile.number - 1]
    scale = height // len(rows)
    return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]


def _shapes_in(lines: str) -> list[tuple[str, ...]]:
    return list(zip(*map(str.split, lines.splitlines()), strict=True))
