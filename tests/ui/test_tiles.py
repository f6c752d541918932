from collections import Counter
from itertools import product

import pytest
from textual.geometry import Region

from rummikub_tui.engine.notation import parse_tiles
from rummikub_tui.engine.tiles import BOX
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.numerals import numeral_of
from rummikub_tui.ui.drawing.palette import COLOURS, Depth, Drawing, Theme
from rummikub_tui.ui.drawing.tile_sizes import BIG, LARGE, SIZES
from rummikub_tui.ui.drawing.tiles import NUMERALS, PLAIN, SOLID_FACES, Look, Mark, draw_cursor, draw_tile
from tests.support import runs
from tests.ui.painted import colours_of, contrast, tiles_painted

TILES = sorted(set(BOX))
LOOKS = [*map(Look, Mark), Look(picked=True)]
BLUE_12 = parse_tiles("b12")[0]
WITHOUT_COLOUR = Theme(Depth.NONE, names=True)


def picture(tile, size, look=PLAIN, theme=None, cursor=False):
    canvas = Canvas(size.across + 1, size.height, theme or Theme())
    draw_tile(canvas, 1, 0, tile, size, look)
    if cursor:
        draw_cursor(canvas, Region(1, 0, size.across, size.height))
    return [canvas.strip(y) for y in range(size.height)]


def style_at(strip, x):
    [cell] = strip.crop(x, x + 1)
    return cell.style


def text_of(strips):
    return "\n".join(strip.text for strip in strips)


@pytest.mark.parametrize("size", SIZES)
def test_every_tile_can_be_told_from_every_other_under_every_mark(size):
    for tile, look, names in product(TILES[:: runs(3, 1)], LOOKS, (False, True)):
        assert tiles_painted(picture(tile, size, look, Theme(names=names))) == Counter([str(tile)])


@pytest.mark.parametrize("depth", Depth)
def test_with_names_every_name_is_one_piece_of_text_that_stands_out(depth):
    for tile, size, look in product(parse_tiles("kbyr12 y1 j"), SIZES, LOOKS):
        for solid, drawing in ((False, Drawing.BLOCKS), (True, Drawing.BLOCKS), (False, Drawing.CELLS)):
            strips = picture(tile, size, look, Theme(depth, solid, drawing, names=True))
            [name] = [segment for strip in strips for segment in strip if str(tile) in segment.text]
            assert contrast(*colours_of(name.style)) >= 3, (tile, size, look, solid)


@pytest.mark.parametrize("size", [size for size in SIZES if not size.numeral])
def test_small_tiles_show_just_the_number_on_the_same_face_for_every_colour(size):
    numbers = [
        segment
        for tile in parse_tiles("kbyr12")
        for strip in picture(tile, size)
        for segment in strip
        if any(map(str.isalnum, segment.text))
    ]
    assert [number.text for number in numbers] == ["12"] * 4
    assert len({number.style.bgcolor for number in numbers}) == 1
    assert len({number.style.color for number in numbers}) == 4


@pytest.mark.parametrize("size", SIZES)
def test_a_mark_tints_the_face_and_has_a_sign_where_tints_do_not_show(size):
    middle = (size.height - 1) // 2
    faces = {style_at(picture(BLUE_12, size, look)[middle], 1).bgcolor for look in LOOKS}
    assert len(faces) == len(LOOKS)
    assert len({text_of(picture(BLUE_12, size, look)) for look in LOOKS}) == 1
    for theme in (WITHOUT_COLOUR, Theme(Depth.SIXTEEN), Theme(drawing=Drawing.CELLS, names=True)):
        assert len({text_of(picture(BLUE_12, size, look, theme)) for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("theme", [Theme(names=True), WITHOUT_COLOUR])
def test_the_cursor_hides_neither_a_name_nor_a_sign(size, theme):
    bare, framed = (picture(BLUE_12, size, Look(Mark.BROKEN), theme, cursor) for cursor in (False, True))
    assert text_of(framed) != text_of(bare)
    assert "b12" in text_of(framed)
    assert text_of(framed).count("!") == text_of(bare).count("!") > 0


def test_without_colour_a_picked_tile_is_hollow():
    def is_lit(look):
        return style_at(picture(BLUE_12, LARGE, look, WITHOUT_COLOUR)[0], 1).reverse

    assert is_lit(PLAIN)
    assert not is_lit(Look(picked=True))


def test_no_numeral_of_one_digit_needs_blocks_that_leave_seams():
    for tile in parse_tiles("k1-9 j"):
        face = "".join(strip.text[1 : LARGE.width + 1] for strip in picture(tile, LARGE))
        assert set(face) <= set(" ▄▖▗"), tile


@pytest.mark.parametrize("height", [5, 7])
def test_the_one_of_two_digits_has_a_flag_and_stands_apart(height):
    for tile in parse_tiles("k10-13"):
        columns = ["".join(column) for column in zip(*numeral_of(tile, height), strict=True)]
        assert 0 < columns[0].count("#") < height, tile
        assert columns.count("." * height) >= (2 if tile.number > 11 else 1), tile


@pytest.mark.parametrize("drawing", [Drawing.HALF_BLOCKS, Drawing.CELLS])
@pytest.mark.parametrize("size", SIZES)
def test_without_blocks_a_tile_is_coloured_cells_with_a_bold_number(size, drawing):
    theme = Theme(drawing=drawing)
    for tile, look in product(parse_tiles("kbyr7 k10-13"), LOOKS):
        strips = picture(tile, size, look, theme, cursor=True)
        segments = [segment for strip in strips for segment in strip]
        written = [segment for segment in segments if segment.text.strip(" []")]
        expected = [] if size > BIG else [(str(tile.number), True)]
        assert [(segment.text, segment.style.bold) for segment in written] == expected
        if look == PLAIN:
            colour = COLOURS[(NUMERALS if size > BIG else SOLID_FACES)[tile.colour]][theme.depth]
            assert colour in {segment.style.bgcolor.name for segment in segments}
