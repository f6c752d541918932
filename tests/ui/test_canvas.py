from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from rummikub_tui.ui.scenes.drawing.canvas import Canvas
from rummikub_tui.ui.scenes.drawing.palette import Depth, Paint

WIDTH = 8
WRITINGS = st.lists(
    st.tuples(st.integers(-12, 12), st.text("ab李", max_size=6), st.sampled_from([Paint.TEXT, Paint.GOLD])),
    max_size=4,
)


def written(writings):
    canvas = Canvas(WIDTH, 1)
    for x, text, paint in writings:
        canvas.put(x, 0, text, paint)
    return canvas


@given(WRITINGS)
def test_a_row_keeps_its_width_however_wide_characters_are_cut(writings):
    assert cell_len(written(writings).strip(0, Depth.NONE).text) == WIDTH


@given(WRITINGS, WRITINGS)
def test_a_row_is_the_same_outside_its_differences(first, more):
    old, new = written(first), written(first + more)
    start, stop = next((region.column_span for region in new.differences(old)), (0, 0))
    for part in ((0, start), (stop, WIDTH)):
        before, after = (canvas.strip(0, Depth.TRUE_COLOUR).crop(*part).simplify() for canvas in (old, new))
        assert list(before) == list(after)
