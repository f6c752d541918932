import shutil
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Offset, Size

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.notation import format_table, parse_table
from rummikub_tui.engine.referee import Position, parse_position
from rummikub_tui.engine.round import history
from rummikub_tui.engine.rules import Rules
from rummikub_tui.engine.sets import arranged
from rummikub_tui.engine.tiles import BOX, tiles_on
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.pieces import tiles_of
from rummikub_tui.session.turn.rack import RackShape
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.drawing.canvas import Canvas
from rummikub_tui.ui.drawing.motion import Glide
from rummikub_tui.ui.drawing.palette import Theme
from rummikub_tui.ui.drawing.room import body_of
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.turn.landing import set_at
from rummikub_tui.ui.turn.painting import draw_board
from tests.support import DATA, QUICK_DEAL, latest_match, new_file, position_of, read_data, runs, some
from tests.ui.driver import at_turn, playing
from tests.ui.painted import tiles_painted

SIZES = [(80, 24), (81, 29), (100, 30), (120, 30), (200, 24), (80, 60), (200, 50)]
NUMERALS_UP_TO = [(Size(80, 24), 25), (Size(120, 30), 75)]  # tiles on the table
THREES = parse_table("|".join([f"kby{number}" for number in range(1, 14)] * 2))
SEVENTEEN_SETS = parse_table("r9-12 | y4-8 | b1-4 | k5-8 |" + "|".join(f"kby{n}" for n in range(1, 14)))


def assert_all_in_sight(table, rack, size, layout=None, names=False):
    canvas, editor = Canvas(*size, Theme(names=names)), TurnEditor(Draft(Position(table, rack), Rules()))
    arrangement = (layout or TableLayout()).arrange(table, canvas.size, len(rack), rack_tiles=len(rack))
    editor.draft.shape = RackShape(arrangement.room.rack.rows, arrangement.room.rack.columns)
    draw_board(canvas, arrangement, editor, {}, None, Glide())
    strips = [canvas.strip(y) for y in body_of(canvas.size).line_range]
    assert tiles_painted(strips) == Counter(map(str, (*tiles_on(table), *rack)))


def kept_rounds():
    for state in load_match(DATA / "format-1" / "match.jsonl").match.rounds:
        yield [earlier.table for earlier in history(state)]


def in_reading_order(arrangement):
    return format_table(tiles for _, tiles in sorted(zip(arrangement.cells, arrangement.table, strict=True)))


def places(arrangement):
    across = arrangement.room.table.size.across
    return Counter(
        (str(tile), region.x + at * across, region.y)
        for tiles, region in zip(arrangement.table, arrangement.regions, strict=True)
        for at, tile in enumerate(tiles)
    )


@pytest.mark.parametrize("size", some(3, SIZES))
def test_the_largest_positions_are_all_in_sight(size):
    for index, position in enumerate(map(position_of, read_data("extremes")[:: runs(5, 1)])):
        assert_all_in_sight(position.table, position.rack, size, names=bool(index % 2))


@settings(max_examples=runs(60, 300))
@given(st.lists(st.integers(1, 13), min_size=1, max_size=4), st.integers(0, 106), st.sampled_from(SIZES))
def test_any_heap_of_broken_sets_is_all_in_sight(lengths, on_rack, size):
    tiles = Chance(on_rack).shuffled(BOX)
    rack, rest, table = tiles[:on_rack], tiles[on_rack:], []
    while rest:
        length = lengths[len(table) % len(lengths)]
        table, rest = [*table, arranged(rest[:length])], rest[length:]
    assert_all_in_sight(tuple(table), rack, size)


@pytest.mark.parametrize(("window", "most"), NUMERALS_UP_TO)
def test_a_rack_of_twelve_and_a_real_table_have_numerals(window, most):
    tables = [position_of(row).table for row in read_data("positions")] + [THREES[: most // 3]]
    for index, table in enumerate(tables):
        arrangement = TableLayout().arrange(table, window, 12 + index % 2, rack_tiles=12)
        assert len(tiles_on(table)) > most or not arrangement.lost_numerals
        assert arrangement.room.rack.rows == 1


@pytest.mark.parametrize(("window", "most"), NUMERALS_UP_TO)
def test_numerals_last_through_whole_rounds(window, most):
    for tables in kept_rounds():
        layout = TableLayout()
        for table in tables:
            now = layout.arrange(table, window, 12, between_turns=True)
            assert len(tiles_on(table)) > most or not now.lost_numerals
            assert now.has_room_for(2)


@pytest.mark.parametrize("rack", [14, 20, 26])
def test_at_80x24_the_table_shrinks_before_the_rack_does(rack):
    for sets in range(1, 20):
        room = TableLayout().arrange(THREES[:sets], Size(80, 24), rack, rack_tiles=rack).room
        assert room.rack.size.numeral, sets


def test_on_request_runs_lie_by_colour_and_number_and_then_groups_by_number():
    layout, window = TableLayout(), Size(120, 30)
    sets = parse_table("kby9 | r1-3 | b4 r4 j | k7-9 | j k2 k3 | b11-13")
    for count in range(1, len(sets) + 1):
        as_laid = layout.arrange(sets[:count], window, 12)
    assert in_reading_order(as_laid) == format_table(sets)
    layout.tidy()
    ordered = parse_table("j k2 k3 | k7-9 | b11-13 | r1-3 | b4 r4 j | kby9")
    assert in_reading_order(layout.arrange(sets, window, 12)) == format_table(ordered)


@pytest.mark.parametrize("window", [Size(80, 24), Size(120, 30), Size(200, 50)])
def test_taking_a_tile_out_of_a_run_moves_no_other_set(window):
    layout = TableLayout()
    before = layout.arrange(SEVENTEEN_SETS, window, 12)
    split = (*parse_table("r9 | r11 r12"), *SEVENTEEN_SETS[1:])
    assert {tile for tile, _, _ in places(before) - places(layout.arrange(split, window, 12))} == {"r10"}


def test_numerals_that_were_lost_in_a_turn_come_back_after_it():
    layout, window, table = TableLayout(), Size(80, 24), THREES[:6]
    assert not layout.arrange(table, window, 12).lost_numerals
    assert layout.arrange(table + tuple((tile,) for tile in tiles_on(THREES[6:13])), window, 12).lost_numerals
    assert layout.arrange(THREES[:7], window, 12).lost_numerals
    assert not layout.arrange(THREES[:7], window, 12, between_turns=True).lost_numerals


def test_the_felt_between_two_sets_belongs_to_the_nearer():
    arrangement = TableLayout().arrange(THREES[:11], Size(80, 24), 12)
    for index, region in enumerate(arrangement.regions):
        assert {set_at(Offset(x, region.y), arrangement) for x in (region.x - 1, region.right)} == {index}


async def test_resizing_loses_nothing_and_a_small_window_stops_the_clock():
    async with at_turn("k3-5", "k1 k2 k6") as game:
        await game.keys("k1-3 Enter k6")
        await game.resize(60, 20)
        assert "needs 80x24. This window is 60x20" in game.text
        assert game.tiles_in_sight == []
        await game.keys("d Enter")
        await game.wait(200)
        await game.resize(120, 30)
        await game.lift()
        await game.keys("Enter")
        assert game.table == "k4 k5 k6 | k1 k2 k3"
        assert "2:00" in game.text


@pytest.mark.parametrize("ending", ["q", "e Enter q"])
async def test_sets_lie_where_they_lay_after_resuming(ending):
    def where(game):
        return [game.find(tile) for tile in ("k2", "b11")]

    async with playing(new_file(deals=[QUICK_DEAL])) as game:
        await game.lift()
        for run, spot in (("k1-3", (50, 8)), ("b10-12", (20, 4))):
            await game.keys(run)
            await game.click(spot)
        before = where(game)
        await game.keys(ending)
    async with playing(MatchFile.resume(latest_match().path)) as game:
        await game.lift()
        assert where(game) == before


@given(st.integers(0, 6), st.lists(st.tuples(st.integers(0, 5), st.integers(0, 90)), min_size=3, max_size=3))
def test_no_saved_layout_can_hide_a_tile(tile_height, cells):
    position = parse_position("k1-13 | kbr4 | r7-9", "y1 j")
    layout = TableLayout(SavedLayout((80, 24), tile_height, position.table, tuple(cells)))
    assert_all_in_sight(position.table, position.rack, (80, 24), layout)


def test_tiles_keep_growing_with_the_window():
    table = parse_position("k1-3 | kby9 | r1-5", "y1").table
    windows = [(80, 24), (160, 44), (200, 50), (320, 90)]
    sizes = [TableLayout().arrange(table, Size(*window), 14).room.table.size for window in windows]
    assert sizes == sorted(set(sizes))


async def test_after_a_resize_a_run_that_grows_stays_in_its_row():
    async with at_turn("k1-3 | kby9 | r1-3 | y4-6 | b1-3", "k4 k5 y1", size=(120, 30)) as game:
        await game.resize(200, 50)
        before = game.find("k2")
        await game.keys("k4 Enter k5 Enter")
        assert game.find("k2") == before


@pytest.mark.parametrize("release", ["format-1", "format-2"])
async def test_an_unfinished_turn_of_an_earlier_release_opens_with_its_tiles_in_sight(release, tmp_path):
    folder = shutil.copytree(DATA / release, tmp_path / release)
    async with playing(MatchFile.resume(folder / "unfinished.jsonl"), names=False) as game:
        await game.lift()
        held = tiles_on(game.draft.table) + tiles_of(game.draft.rack)
        assert tiles_painted(game.strips) == Counter(map(str, held))
