"""The table lies still: sets keep their rows and their order, and tiles land where they are put."""

import pytest
from textual.events import MouseDown, MouseMove
from textual.geometry import Size

from rummikub_tui.engine.notation import format_tiles, parse_table
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.storage.matches.match_format import load_match
from rummikub_tui.storage.matches.turn_file import SavedLayout
from rummikub_tui.ui.drawing.table_layout import TableLayout
from rummikub_tui.ui.drawing.tile_sizes import LARGE
from rummikub_tui.ui.match.look_back import LookBackScene
from rummikub_tui.ui.turn.landing import Spot
from tests.benchmarks.table import WINDOWS, measure, turns_of_round
from tests.support import DATA, new_file, runs
from tests.ui.driver import at_turn, in_turn, running
from tests.ui.painted import tiles_painted

WINDOW = Size(120, 30)
SIZES = runs([(80, 24)], [(120, 30), (80, 24)])
SIXTEEN_SETS = "k1-3 | k4-6 | k9-11 | b1-3 | b4-6 | b9-12 | y1-3 | y4-6 | y9-11 | r1-3 | r4-6 | r9-11"
SIXTEEN_SETS += "| kby7 | kby13 | kyr12 | kbr1"


def rows_of(arrangement):
    sets = [format_tiles(tiles) for tiles in arrangement.table]
    return [" | ".join(sets[span.set_index] for span in row.spans) for row in arrangement.rows if row.spans]


def lying_in_one_row(table, *columns):
    cells = tuple((0, column) for column in columns)
    return TableLayout(SavedLayout(WINDOW, LARGE.down, parse_table(table), cells))


def rows_on_screen(game):
    return {pieces: game.region_of(pieces[0]).y for pieces in game.draft.sets}


def test_a_set_that_grows_stays_and_pushes_its_neighbours_only_as_far_as_it_must():
    layout = lying_in_one_row("k1-3 | b1-3 | r1-3", 0, 24, 80)
    assert layout.arrange(parse_table("k1-5 | b1-3 | r1-3"), WINDOW, 12).cells == ((0, 0), (0, 32), (0, 80))
    assert layout.arrange(parse_table("k1-3 | b1-3 | r1-3"), WINDOW, 12).cells == ((0, 0), (0, 24), (0, 80))


def test_at_the_end_of_a_row_a_set_that_grows_is_pushed_back():
    layout = lying_in_one_row("k1-3 | b1-3", 80, 100)
    assert layout.arrange(parse_table("k1-3 | b1-4"), WINDOW, 12).cells == ((0, 74), (0, 94))


def test_a_run_that_is_split_spreads_towards_the_free_side():
    layout = lying_in_one_row("kbyr9 | b1-5", 40, 66)
    after = layout.arrange(parse_table("kbyr9 | b1-3 | b3-5"), WINDOW, 12)
    assert after.cells == ((0, 40), (0, 66), (0, 86))


def test_a_full_row_gives_up_one_set_and_not_the_one_that_grew():
    layout = lying_in_one_row("k1-3 | b1-4 | y1-3 | r1-4 | k7-10", 0, 20, 46, 66, 92)
    after = layout.arrange(parse_table("k1-4 | b1-4 | y1-3 | r1-4 | k7-10"), WINDOW, 12)
    assert rows_of(after) == ["k1 k2 k3 k4 | b1 b2 b3 b4 | r1 r2 r3 r4 | k7 k8 k9 k10", "y1 y2 y3"]


def test_a_full_row_is_relieved_between_turns_and_not_before():
    table = "k1-3 | b1-4 | y1-4 | r1-4 | k7-9"
    layout = lying_in_one_row(table, 0, 20, 46, 72, 98)
    assert len(rows_of(layout.arrange(parse_table(table), WINDOW, 12))) == 1
    relieved = layout.arrange(parse_table(table), WINDOW, 12, between_turns=True)
    assert rows_of(relieved)[1:] == ["k7 k8 k9"]
    assert layout.arrange(parse_table(table), WINDOW, 12, between_turns=True) == relieved


def test_a_row_is_relieved_of_the_set_that_has_just_changed():
    layout = lying_in_one_row("k1-3 | b1-4 | y1-3 | r1-4 | k7-9", 0, 20, 46, 72, 98)
    layout.arrange(layout.saved.table, WINDOW, 12)
    layout.between_turns = layout.saved
    after = layout.arrange(parse_table("k1-3 | b1-4 | y1-4 | r1-4 | k7-9"), WINDOW, 12, between_turns=True)
    assert rows_of(after)[1:] == ["y1 y2 y3 y4"]


def test_sets_keep_their_rows_and_order_when_the_window_changes():
    layout = lying_in_one_row("r1-3 | k1-3 | b1-3", 0, 40, 100)
    for window in (Size(80, 24), Size(200, 50)):
        after = layout.arrange(parse_table("r1-3 | k1-3 | b1-3"), window, 12)
        assert rows_of(after) == ["r1 r2 r3 | k1 k2 k3 | b1 b2 b3"]


def test_in_whole_rounds_sets_seldom_change_row():
    rounds = [turns_of_round(seed) for seed in range(runs(5, 60))]
    for window, limit in zip(WINDOWS, (runs(0.03, 0.01), 0.08), strict=True):
        assert measure(rounds, window)["in a turn"]["either"] <= limit


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("corner", ["offset", "bottom_right_inclusive"])
async def test_a_new_set_lands_in_the_offered_box_and_no_other_changes_row(size, corner):
    async with at_turn(SIXTEEN_SETS, "k8 y8 r8 r13", size=size) as game:
        before = rows_on_screen(game)
        await game.keys("kyr8")
        box = [each.region for each in game.scene.cursor.targets if each.thing == Spot(Zone.FREE_TABLE)][-1]
        await game.click(getattr(box, corner))
        assert game.region_of(game.draft.sets[-1][0]).offset == box.offset
        assert before.items() < rows_on_screen(game).items()


async def test_a_set_that_is_dropped_on_another_lies_where_that_one_lay():
    async with at_turn("b1-3 | kby9 | kby10 | kby11 | b4-8", "k1", size=(120, 30)) as game:
        await game.click(game.tile("b6"), times=2)
        await game.drag(game.tile("b6"), (60, 14))
        place = game.tile("b1")
        await game.click(game.tile("b6"), times=2)
        await game.drag(game.tile("b6"), game.tile("b3"))
        assert (game.tile("b1"), game.tile("b8")[1]) == (place, place[1])


async def test_a_tile_held_against_its_set_joins_it_though_the_pointer_is_over_the_next():
    async with at_turn("r1-3 | kby9", "r4-7 y1", size=(120, 30)) as game:
        await game.keys("r4-6 Tab Enter")
        await game.drag(game.tile("r7"), game.tile("k9"))
        assert game.table == "r1 r2 r3 r4 r5 r6 r7 | k9 b9 y9"


async def test_a_tile_can_be_parked_right_beside_a_set_that_it_does_not_fit():
    async with at_turn("r1-3", "k9 y1") as game:
        await game.drag(game.tile("k9"), game.spot_after("r3"))
        assert game.table == "r1 r2 r3 | k9"


async def test_a_set_that_is_pushed_out_of_a_full_row_is_named():
    async with at_turn("k1-3 | kby9", "k4-12 y1") as game:
        await game.keys("k4-8 Tab Enter")
        assert "The row was full" not in game.text
        await game.keys("k9-12 Tab Enter")
        assert "The row was full, so the group of 9s moved down." in game.text


async def test_of_two_equal_sets_the_one_that_was_added_to_grows():
    async with at_turn("k1-3 | k1-3", "k4 y9", size=(120, 30)) as game:
        await game.drag(game.tile("k4"), game.tile("k3", 1))
        assert game.tile("k4") > game.tile("k3", 1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("table", ["k3-7", "k1-9"])
async def test_a_tile_that_is_dropped_into_the_hole_that_it_left_closes_it(table, size):
    async with at_turn(table, "y1", size=size) as game:
        whole, hole = game.table, game.tile("k5")
        await game.drag(hole, (40, 8))
        assert len(game.draft.sets) == 3
        await game.drag(game.tile("k5"), hole)
        assert (game.table, game.tile("k5")) == (whole, hole)


@pytest.mark.parametrize("way", ["drag", "click"])
@pytest.mark.parametrize(
    ("table", "tile", "joined"),
    [
        ("y3-5 | y7-9", "y6", "y3 y4 y5 y6 y7 y8 y9"),
        ("y3-5 | y7-9", "j", "y3 y4 y5 j y7 y8 y9"),
        ("y3-5 | y6-8", "y9", "y3 y4 y5 | y6 y7 y8 y9"),
    ],
)
async def test_a_tile_that_is_put_between_two_sets_joins_them_if_it_is_the_link(table, tile, joined, way):
    async with at_turn(table, f"{tile} k1", size=(120, 30)) as game:
        left, right = (
            game.region_of(pieces[end]) for pieces, end in zip(game.draft.sets, (-1, 0), strict=True)
        )
        gap = ((left.right + right.x) // 2, left.y + 1)
        if way == "click":
            await game.click(game.tile(tile))
        await (game.click(gap) if way == "click" else game.drag(game.tile(tile), gap))
        assert game.table == joined


async def test_a_ready_set_is_picked_by_a_double_click_and_dragged_as_one_at_its_own_size():
    async with at_turn("", "k1 b4-7 r9", size=(120, 30), names=False) as game:
        await game.click(game.tile("b5"), times=2)
        start, rack_row = game.tile("b6"), game.region_of(game.draft.rack[0]).y
        await game.wait(1)
        await game.mouse(MouseDown, start)
        await game.mouse(MouseMove, (60, 9))
        on_the_way = game.strips[:rack_row]
        assert set(tiles_painted(on_the_way)) == {"b4", "b5", "b6", "b7"}
        await game.drag(start, (60, 9))
        assert (game.table, game.tile("b6")[0]) == ("b4 b5 b6 b7", 60)


async def test_sets_that_were_only_moved_stay_where_they_were_put_after_a_draw():
    async with at_turn("k1-3 | r1-3", "y9", size=(120, 30)) as game:
        await game.click(game.tile("k2"), times=2)
        await game.drag(game.tile("k2"), (70, 12))
        place = game.find("k2")
        await game.keys("d Enter")
        assert game.find("k2") == place
        await game.keys("Enter")
        assert game.find("k2") == place


async def test_a_set_that_makes_way_slides():
    async with at_turn("k1-3 | r1-3", "k4-7 y9", size=(120, 30), motion=True) as game:
        before = game.find("r1")
        await game.keys("k4-7 Tab Enter")
        assert game.find("r1") == before
        await game.wait(1)
        assert game.find("r1") > before


@pytest.mark.parametrize("size", SIZES)
async def test_a_round_lies_the_same_way_in_play_in_looking_back_and_in_try_it(size):
    def places():
        return [game.find(tile) for tile in ("k2", "b11")]

    async def draw():
        await game.lift()
        await game.keys("d Enter Enter")

    file = new_file(deals=["k1-3 b10-12 r1-4 y5-8" + " k5-13 b1-5" + " r13 y9"])
    async with in_turn(file, size) as game:
        for run, spot in (("k1-3", (50, 8)), ("b10-12", (30, 3))):
            await game.keys(run)
            await game.click(spot)
        in_play = places()
        await game.keys("e Enter")
        for _ in range(3):  # Anna misses going out
            await draw()
        await game.lift()
        await game.keys("r1-4 Enter y5-9 Enter Enter")
        assert "Rummikub!" in game.text
        at_the_end = places()
        await game.keys("q")
    async with running(LookBackScene(load_match(file.path)), size) as game:
        await game.keys("End")
        assert places() == at_the_end
        await game.keys("Home Right Right Right")
        assert places() == in_play
        await game.click("Try it")
        assert "Turn 3 of round 1" in game.text
        assert places() == in_play


async def test_a_round_that_was_played_elsewhere_lies_the_same_way_however_it_is_stepped_through():
    async with running(LookBackScene(load_match(DATA / "reviews" / "ready-set.jsonl"))) as game:
        await game.keys("End")
        jumped_to = game.lines
        await game.keys("Home" + " Right" * game.scene.replay.turns)
        assert game.lines == jumped_to
