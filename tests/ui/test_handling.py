"""Moving tiles: by typing, by clicking, by dragging, and with arrows, Space and Enter alone."""

import re
from itertools import cycle, product

import pytest
from textual import events
from textual.events import Key

from rummikub_tui.engine.notation import format_tiles
from rummikub_tui.engine.plain_plays import plain_plays
from rummikub_tui.engine.referee import Position
from rummikub_tui.engine.refusals import IllegalMove, Reason, Refusal
from rummikub_tui.engine.setup import Seat
from rummikub_tui.engine.tiles import without
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.session.turn.pieces import take, tiles_of
from rummikub_tui.session.turn.places import Zone
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.ui import keys as key_table
from rummikub_tui.ui.match.turn import TurnScene
from rummikub_tui.ui.turn.landing import Spot
from rummikub_tui.ui.turn.status import Status
from tests.support import QUICK_DEAL, latest_match, new_file, runs, some
from tests.ui.driver import at_turn, in_turn, playing

SIZES = some(1, [(80, 24), (120, 36), (200, 50)])
HINTED = [Seat("Anna", hints=True), Seat("Bo")]
WAYS = ["drags", "clicks", "keys"]
# Table, rack, keys, the same as steps of (tiles, a tile of the set that they join), and the result.
EXAMPLES = [
    ("y6 y7 y8", "y5 y9", "y5y9 Enter", [("y5 y9", "y7")], "y5 y6 y7 y8 y9"),
    ("k11 y11 r11", "b11", "b11 Enter", [("b11", "r11")], "k11 b11 y11 r11"),
    (
        "k3 k4 k5",
        "k1 k2 k6",
        "k1-3 Enter k6 Enter",
        [("k1 k2 k3", None), ("k6", "k5")],
        "k1 k2 k3 | k4 k5 k6",
    ),
    ("k12 b12 y12 r12", "k10 k11", "k10-12 Enter", [("k10 k11 k12", None)], "b12 y12 r12 | k10 k11 k12"),
    ("r4 r5 r6 r7 r8", "r6", "r6 Enter", [("r6", "r8")], "r4 r5 r6 | r6 r7 r8"),
    ("b1-7", "k4 r4", "kbr4 Enter", [("k4 b4 r4", None)], "b1 b2 b3 | b5 b6 b7 | k4 b4 r4"),
    (
        "r3 b3 j",
        "y3 b10 r10",
        "y3 Enter br10j Enter",
        [("y3", "r3"), ("b10 r10 j", None)],
        "b3 y3 r3 | b10 r10 j",
    ),
]


def on_board(game, name):
    """Where a tile is, the rack's copy first."""
    return game.tile(name, -1)


def as_it_lies(game):
    return " | ".join(map(format_tiles, game.draft.table))


def free_felt(game):
    """A point of the table that is well away from every set."""
    table = game.region_of(Spot(Zone.FREE_TABLE))
    tiles = [game.region_of(piece).grow((0, 12, 0, 12)) for pieces in game.draft.sets for piece in pieces]
    points = [(x, y) for y in table.line_range[-3::-1] for x in table.column_range[-4::-6]]
    return next(point for point in points if not any(tile.contains(*point) for tile in tiles))


def rack_of(game):
    return format_tiles(tiles_of(game.draft.rack))


@pytest.mark.parametrize(("example", "way"), runs([*zip(EXAMPLES, cycle(WAYS))], [*product(EXAMPLES, WAYS)]))
async def test_the_seven_examples(example, way):
    table, rack, keys, steps, result = example
    async with at_turn(table, rack) as game:
        if way == "keys":
            await game.keys(keys)
        for names, anchor in steps if way != "keys" else []:
            *first, last = names.split()
            for name in first:
                await game.click(on_board(game, name))
            if way == "clicks":
                await game.click(on_board(game, last))
                await game.click(game.spot_after(anchor) if anchor else free_felt(game))
            else:
                await game.drag(on_board(game, last), on_board(game, anchor) if anchor else free_felt(game))
        assert sorted(game.table.split(" | ")) == sorted(result.split(" | "))
        await (game.keys("Enter") if way == "keys" else game.click("End turn"))
        assert "Rummikub!" in game.text


async def test_arrows_space_and_enter_alone_play_a_turn():
    async with at_turn("k3-5", "k1 k2 k6 r9") as game:
        await game.keys("Space Right Space Up Left Left Space")
        assert "Enter lays the black run 1-3." in game.text
        await game.keys("Enter Down Left Space Enter")
        assert game.table == "k4 k5 k6 | k1 k2 k3"
        await game.keys("Down")
        await game.keys_until("Enter presses End turn", "Right")
        await game.keys("Enter")
        assert "Pass to Bo" in game.text


async def test_the_cursor_on_a_spot_chooses_that_place():
    async with at_turn("k1-3 | byr4", "k4 r9") as game:
        await game.keys("Space Up Up")
        await game.keys_until("Enter adds black 4 to the group of 4s.", "Right")
        await game.keys("Space")
        assert game.table == "k1 k2 k3 | k4 b4 y4 r4"


async def test_typed_text_is_read_afresh_at_every_key():
    async with at_turn("k2-4 | k9-11", "k1 k12") as game:
        for keys, status in [
            ("k", "Now type a number"),
            ("1", "Enter adds black 1 to the black run 2-4."),
            ("2", "Enter adds black 12 to the black run 9-11."),
            ("Backspace 3 Enter", "There is no black 13"),
            ("Escape K1 Space n", "Enter starts a new set with black 1."),
            ("Tab", "Enter adds black 1"),
        ]:
            await game.keys(keys)
            assert status in game.text


async def test_escape_and_a_quick_letter():
    async with at_turn("", "k1 r5") as game:
        await game.keys("k1 alt+r 5 Enter")
        assert game.table == "r5"


async def test_pasted_text_is_notation_and_never_commands():
    async with at_turn("", "k1-3 b1-3") as game:
        for text, keys in [("d\nq\x1b", "Enter Escape"), ("K1, K2, K3 # mine\nb1-3\n", "Enter")]:
            game.app.post_message(events.Paste(text))
            await game.keys(keys)
        assert game.table == "k1 k2 k3 | b1 b2 b3"


async def test_any_other_key_calls_off_a_draw_or_the_end_of_the_turn():
    async with at_turn("r1-3", "r4 r5 k9") as game:
        await game.keys("d r4 Enter e r5 Enter d")
        assert game.table == "r1 r2 r3 r4 r5"
        assert "2 tiles will go back to your rack!" in game.text
        await game.keys("Escape Enter")
        assert "Anna to play" in game.text


async def test_an_illegal_turn_says_why_and_goes_on():
    async with at_turn("", "r8-10 k1", opened=False) as game:
        await game.keys("r8-10 Enter e Enter")
        assert "First meld: 27 of 30" in game.text
        assert "Your first meld is worth 27. It needs 30." in game.text


@pytest.mark.parametrize(
    ("language", "noes", "yes"),
    some(
        2,
        [
            ("en", ["click No", "Escape", "n", "j", "Space", "Right Enter", "click Sort"], "click Yes"),
            *[("en", [], yes) for yes in ("Enter", "y", "Right Left Space")],
            *[("nb", [], yes) for yes in ("click Ja", "j")],
        ],
    ),
)
async def test_the_draw_button_asks_if_tiles_would_be_undone(language, noes, yes):
    use_language(language)
    async with at_turn("r1-3", "r4 k9") as game:
        await game.keys("r4 Enter")
        for answer in (*noes, yes):
            draws = answer == yes
            await game.click(game.region_of("#draw").offset)
            assert game.is_asking
            await (game.click(answer[6:], -1) if answer.startswith("click") else game.keys(answer))
            assert isinstance(game.scene, TurnScene) != draws
            assert draws or (game.table, game.is_asking) == ("r1 r2 r3 r4", False)


async def test_a_played_tile_goes_back_and_a_table_tile_does_not():
    async with at_turn("y6-8", "y5 y9 k1") as game:
        await game.keys("y5y9 Enter y9 Shift+Tab")
        assert "Enter moves yellow 9 back to your rack." in game.text
        await game.keys("Enter")
        await game.drag(on_board(game, "y8"), on_board(game, "k1"))
        assert "Yellow 8 cannot go to your rack" in game.text
        assert (game.table, rack_of(game)) == ("y5 y6 y7 y8", "k1 y9")
        assert not game.scene.board.editor.picks


async def test_clicking_a_locked_tile_says_why():
    async with at_turn("y6-8", "y5", opened=False) as game:
        await game.click(game.tile("y7"))
        assert re.search("first meld.*rack alone", game.text)


async def test_before_the_first_meld_a_tile_dropped_beside_a_set_that_it_fits_is_told_of_the_lock():
    async with at_turn("y6-8", "y9-11 k1", opened=False, size=(120, 30)) as game:
        x, y = game.spot_after("y8")
        await game.drag(game.tile("y9"), (x + 4, y))
        assert re.search("first meld.*rack alone", game.text)
        await game.keys("y9-11")
        await game.click((x + 4, y))
        assert game.table == "y6 y7 y8 | y9 y10 y11"


async def test_the_other_joker_is_offered_in_plain_words():
    async with at_turn("r1 j r3 | b1 j b3", "k9") as game:
        await game.keys("j")
        assert "c takes the other joker." in game.text


async def test_a_players_rack_order_lasts():
    async with at_turn("", "k9 b5 r1") as game:
        await game.keys("s")
        assert rack_of(game) == "r1 b5 k9"
        await game.drag(on_board(game, "r1"), on_board(game, "b5"))
        await game.drag(on_board(game, "k9"), on_board(game, "b5"))
        for _ in range(2):
            await game.keys("d Enter")
            await game.wait(1)
            await game.keys("Enter")
            await game.lift()
        assert rack_of(game) == "k9 b5 r1 b3"


@pytest.mark.parametrize("size", SIZES)
async def test_the_row_of_buttons_never_moves(size):
    async with at_turn("y6-8", "y5 y6 k1", size=size, seats=HINTED) as game:
        row = game.buttons
        assert sorted(row, key=lambda label: row[label].x) == [
            "Menu",
            "More",
            "Undo",
            "Sort",
            "Hint",
            "Draw",
            "End turn",
        ]
        assert row["End turn"].x - row["Draw"].right >= 2
        for keys in ("y6", "Escape y5 Enter k1 Enter u", "w", "w d Enter"):
            await game.keys(keys)
            assert game.buttons == row
        await game.click("End turn")
        await game.lift()
        assert game.buttons == {label: region for label, region in row.items() if label != "Hint"}


@pytest.mark.parametrize("size", some(1, [(80, 24), (200, 50)]))
async def test_more_brings_up_the_rarer_commands_and_hides_no_tile(size):
    async with at_turn("r1-3", "r4 r5 k9", size=size) as game:
        await game.keys("r4 Enter r5 Enter u")
        in_sight = game.tiles_in_sight
        await game.click("More")
        assert game.tiles_in_sight == in_sight
        await game.click("Redo")
        assert game.table == "r1 r2 r3 r4 r5"
        await game.click("Put all back")
        assert game.table == "r1 r2 r3"
        await game.click("Tidy table")
        assert "The sets on the table are sorted." in game.text
        await game.click("Hide rack")
        assert "k9" not in game.tiles_in_sight
        await game.click(free_felt(game))
        assert "Redo" not in game.text
        await game.click("More")
        await game.click("Help")
        assert "preview a new set" in game.text


async def test_hints_lead_to_a_step_that_can_be_undone():
    async with at_turn("kbyr12 | r1-3", "k10 k11 b1", seats=HINTED) as game:
        said = set()
        while not game.draft.changed and len(said) < 6:
            await game.click("Hint", -1)
            assert game.scene.board.notice not in said
            said.add(game.scene.board.notice)
        assert (game.table, len(said)) == ("b12 y12 r12 | r1 r2 r3 | k10 k11 k12", 4)
        await game.click("Undo", -1)
        assert rack_of(game) == "k10 k11 b1"


async def test_no_other_sentence_is_added_to_a_hint():
    async with at_turn("k1-3 | kbyr4", "b1 r1 r12", seats=HINTED) as game:
        await game.keys("h h h h")
        assert "Step 1 of 2." in game.text
        assert game.scene.board.status(Status("A set is broken.")).also == ""


async def test_hints_are_off_unless_chosen():
    async with at_turn("", "k1-3") as game:
        await game.keys("h")
        assert "Hints are off" in game.text


@pytest.mark.parametrize("keys", ["red Enter", "yellow Enter", "e Space Enter", "k1-3 e"])
async def test_slips_of_the_finger_cost_nothing(keys):
    async with at_turn("", "k1-3 r5") as game:
        await game.keys(keys)
        assert (game.table, "Anna to play" in game.text) == ("", True)
        assert ("not placed yet" in game.text) == (keys == "k1-3 e")


@pytest.mark.parametrize(
    ("button", "table", "sign"),
    [
        ("Draw", "r1 r2 r3 r4 r5", "2 tiles will go back to your rack!"),
        ("Undo", "r1 r2 r3 r4", "Anna to play"),
        ("Sort", "r1 r2 r3 r4 r5", "sorted by number"),
        ("Hint", "r1 r2 r3 r4 r5", "Anna to play"),
        ("Menu", None, "Paused"),
        ("End turn", None, "Pass to Bo"),
    ],
)
async def test_a_double_click_on_a_button_is_one_click(button, table, sign):
    async with at_turn("r1-3", "r4 r5 r6 k9", seats=HINTED) as game:
        await game.keys("r4 Enter r5 Enter")
        await game.click(game.find(button, -1), times=2)
        assert sign in game.text
        assert table is None or (game.table, game.scene.phase.hints.given) == (table, button == "Hint")


async def test_a_double_click_on_draw_leaves_the_new_tile_in_sight():
    async with at_turn("r1-3", "k9") as game:
        await game.click(game.find("Draw", -1), times=2)
        assert "You drew" in game.text


async def test_passing_the_end_of_the_rack_does_not_change_what_enter_does():
    async with at_turn("", "k1-3") as game:
        await game.keys("Space Right Space Right Space Right Enter")
        assert game.table == "k1 k2 k3"


async def test_a_new_set_stays_asked_for_however_its_tiles_are_picked():
    async with at_turn("k3-5", "k6 k7 y1", size=(120, 36)) as game:
        await game.click(game.tile("k6"))
        await game.keys("n")
        await game.click(game.tile("k7"))
        await game.keys("Enter")
        assert game.table == "k3 k4 k5 | k6 k7"
        await game.keys("u n k7 Backspace 6 Enter")
        assert game.table == "k3 k4 k5 | k6"
        await game.keys("u n k Backspace k6 Enter")
        assert game.table == "k3 k4 k5 k6"


async def test_names_as_a_newcomer_types_them():
    async with at_turn("", "kbyr5 r6 r7 j") as game:
        for keys, table in [
            ("black5 Blue Space 5 yellow5,red5", "k5 b5 y5 r5"),
            ("orange5 joker Space red5", "y5 r5 j"),
            ("r5 Space 6 Space 7", "r5 r6 r7"),
            ("red Space 5,6-7,k5", "k5 r5 r6 r7"),
            ("r5 Space 5k", "k5 r5"),
            ("5or", "y5 r5"),
        ]:
            await game.keys(f"{keys} Enter")
            assert game.table == table
            await game.keys("u Escape")


WORDS = (
    "red yellow green grønn rød gul7 blue undo end draw dark used svart sort seven eight deux xylofon orange"
    " due dude nude cut cute"
)


TYPED_BEFORE = ["", "k1", "7", ["7", "space"]]


@pytest.mark.parametrize("before", some(1, TYPED_BEFORE))
async def test_the_letters_of_a_word_never_draw_end_the_turn_or_undo(before):
    async with at_turn("r1-3", "r4 k1 b9") as game:
        await game.keys("r4 Enter")
        editor = game.scene.board.editor
        start = editor.checkpoint()
        for word in WORDS.split():
            for key in ("escape", *before, *word, "enter"):
                game.app.post_message(Key(key, key if len(key) == 1 else None))
            await game.settle()
            assert isinstance(game.scene, TurnScene), word
            assert game.table.startswith("r1 r2 r3 r4"), word
            editor.go_back_to(start)


@pytest.mark.parametrize(
    "keys", some(2, ["u d Enter", "s d Enter", "x d Enter", "z Enter d Enter", "k1 d Enter"])
)
async def test_commands_in_quick_succession_are_still_commands(keys):
    async with at_turn("r1-3", "r4 k1") as game:
        await game.keys(f"r4 Enter {keys}")
        assert "You drew" in game.text


@pytest.mark.parametrize("key", "dnce")
async def test_undo_straight_after_another_command_undoes(key):
    async with at_turn("r1-3", "r4 r5 k1") as game:
        await game.keys(f"r4 Enter r5 Enter {key}u")
        assert (game.table, "Cannot read" in game.text) == ("r1 r2 r3 r4", False)
        await game.keys("u")
        assert game.table == "r1 r2 r3"


async def test_a_tile_typed_straight_after_a_command_leaves_the_command_done():
    async with at_turn("r1-3", "r4 r5") as game:
        await game.keys("r5 Enter u red4 Enter")
        assert game.table == "r1 r2 r3 r4"


async def test_e_twice_does_not_end_the_turn():
    async with at_turn("r1-3", "r4 k1") as game:
        await game.keys("r4 Enter e e")
        assert "Anna to play" in game.text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("tile", "side", "joins"), [("b4", -1, True), ("b8", 1, True), ("k1", -1, False)])
async def test_a_tile_dropped_just_beside_a_set_that_it_fits_joins_it(tile, side, joins, size):
    async with at_turn("", "b4-8 k1", size=size) as game:
        await game.keys("b5-7")
        await game.click((size[0] // 3, 4))
        run = [game.region_of(piece) for piece in game.draft.sets[0]]
        end = (run[0].x - 6 if side < 0 else run[-1].right + 6, run[0].y)
        await game.mouse(events.MouseDown, on_board(game, tile))
        await game.mouse(events.MouseMove, end)
        assert ("►" in game.text or "◄" in game.text) == joins
        await game.mouse(events.MouseUp, end)
        assert len(game.draft.sets) == (1 if joins else 2)


async def test_a_double_click_sends_a_rack_tile_and_a_right_click_puts_picks_down():
    async with at_turn("r1-3", "r4 k9 k1") as game:
        await game.click(on_board(game, "k9"))
        await game.click((66, 6), button=3)
        assert not game.scene.board.editor.picks
        await game.click(on_board(game, "r4"), times=2)
        await game.click(on_board(game, "k1"), times=2)  # it fits nowhere
        assert (game.table, rack_of(game)) == ("r1 r2 r3 r4", "k1 k9")
        await game.click("Undo", -1)
        assert (game.table, game.scene.board.editor.picked) == ("r1 r2 r3 r4", ())


async def test_the_cursor_does_not_wrap_round_to_quit():
    async with at_turn("", "k1-3") as game:
        await game.keys("Left Left Space")
        assert "Anna to play" in game.text
        assert game.app.is_running


async def test_gaps_and_rows_on_the_rack_last_from_turn_to_turn_and_through_a_save():
    def places():
        return [on_board(game, name) for name in ("k1", "k2", "k3")]

    async with in_turn(new_file(deals=[QUICK_DEAL]), (120, 50)) as game:
        first = places()
        await game.keys("shift+down shift+right")
        await game.drag(on_board(game, "k3"), (70, on_board(game, "k1")[1]))
        await game.keys("Up")
        planned = places()
        assert planned[0] == (first[1][0], planned[2][1]) != first[1] == planned[1]
        for _ in range(2):
            await game.keys("d Enter")
            await game.wait(1)
            await game.keys("Enter")
            await game.lift()
        assert places() == planned
        await game.keys("q")
    async with playing(MatchFile.resume(latest_match().path), (120, 50)) as game:
        await game.lift()
        assert places() == planned


async def test_space_on_an_empty_place_moves_the_picked_tiles_there():
    async with at_turn("", "k1 k2 k9") as game:
        await game.keys("Space Right Space Right Right Right Space")
        assert rack_of(game) == "k9 k1 k2"
        assert [game.draft.slots[piece].column for piece in game.draft.rack] == [2, 4, 5]


async def test_one_key_hides_the_rack_while_the_clock_runs_and_the_table_can_be_worked():
    async with at_turn("k1-6", "r5 y9", seats=HINTED) as game:
        await game.keys("w h s k4-6 Enter")
        await game.wait(6)
        assert not {"r5", "y9"} & set(game.tiles_in_sight)
        assert (game.table, "1:54" in game.text) == ("k1 k2 k3 | k4 k5 k6", True)
        await game.click("Your rack is hidden")
        await game.lift()
        assert {"r5", "y9"} <= set(game.tiles_in_sight)


async def test_a_hints_step_glides_and_a_key_does_not_wait_for_it():
    async with at_turn("kbyr12", "k10 k11 b1", seats=HINTED, motion=True) as game:
        await game.keys("h h h h")
        begun = game.lines
        await game.wait(0.6)
        assert game.scene.moving
        assert game.lines[2:-3] != begun[2:-3]
        await game.keys("u")
        assert game.table == "k12 b12 y12 r12"


@pytest.mark.parametrize("grip", ["double click", "edge"])
async def test_a_set_is_dragged_whole(grip):
    async with at_turn("b1-3 | b4-6 | r7-9", "k1", size=(120, 30)) as game:
        for name, to in (("r9", free_felt(game)), ("b6", game.tile("b3"))):
            if grip == "double click":
                await game.click(game.tile(name), times=2)
            await game.drag(game.spot_after(name) if grip == "edge" else game.tile(name), to)
        assert game.table == "b1 b2 b3 b4 b5 b6 | r7 r8 r9"
        assert game.tile("r7")[1] > game.tile("b1")[1]


async def test_the_cursor_shows_only_after_an_arrow_key_and_a_click_hides_it():
    async with at_turn("r1-3", "k1 k9") as game:
        plain = game.strips[:-3]
        await game.keys("Right")
        assert game.strips[:-3] != plain
        await game.keys("Down")
        assert "Enter presses More" in game.text
        await game.click(free_felt(game))
        assert game.strips[:-3] == plain
        await game.keys("Enter")
        assert "Anna to play" in game.text


async def test_prompts_speak_to_the_hand_last_used():
    async with at_turn("r1-3", "r4 k9") as game:
        assert "d and Enter" in game.text
        for target in (game.tile("r4"), game.spot_after("r3"), game.tile("k9"), free_felt(game), "End turn"):
            await game.click(target)
            assert not re.search("Enter|Escape|Tab|[Pp]ress|[Tt]ype", game.text)
        await game.click("Undo", -1)
        assert "or end your turn" in game.text
        await game.keys("Escape")
        assert "press e and Enter" in game.text


async def test_sort_leaves_the_table_alone_and_tidying_it_can_be_undone():
    async with at_turn("r1-3", "k1-3 y9", size=(120, 30)) as game:
        await game.keys("k1-3 Enter")
        as_laid = game.tile("k1"), game.tile("r1")
        await game.click("Sort", -1)
        assert (game.tile("k1"), game.tile("r1")) == as_laid
        await game.keys("=")
        assert (game.tile("r1"), game.tile("k1")) == as_laid
        await game.keys("u")
        assert (game.tile("k1"), game.tile("r1")) == as_laid


async def test_the_first_loss_of_numerals_is_explained_once():
    async with at_turn(" | ".join(f"kbyr{number}" for number in range(1, 13)), "k13 b13") as game:
        assert "larger window" in game.text
        await game.keys("d Enter")
        assert "larger window" not in game.text


async def test_a_joker_stays_at_the_end_where_it_was_dropped_through_turns_and_saves():
    async with in_turn(new_file(deals=["k10-12 b8-10 j y1-7"])) as game:
        await game.keys("k10-12 Enter b8-10 Enter e Enter")
        await game.lift()
        await game.keys("d Enter Enter")
        await game.lift()
        await game.drag(game.tile("j"), game.tile("b8"))
        await game.keys("y1-3 Enter u q")
    for keys in ("e Enter q", "q"):
        async with playing(MatchFile.resume(latest_match().path)) as game:
            await game.lift()
            assert as_it_lies(game) == "k10 k11 k12 | j b8 b9 b10"
            await game.keys(keys)


async def test_a_joker_on_the_table_is_dragged_to_the_other_end():
    async with at_turn("b8-10 j", "k1") as game:
        await game.drag(game.tile("j"), game.tile("b8"))
        assert as_it_lies(game) == "j b8 b9 b10"
        await game.drag(game.tile("j"), game.spot_after("b10"))
        assert as_it_lies(game) == "b8 b9 b10 j"


async def test_a_pick_from_a_locked_set_is_warned_of():
    async with at_turn("b5-7 j", "k10 r10", jokers="locked") as game:
        await game.click(game.tile("j"))
        assert "blue 8" in game.text


@pytest.mark.parametrize(
    ("jokers", "tile", "told"), [("locked", "b8", 1), ("locked", "b4", 0), ("free", "b8", 0)]
)
async def test_a_joker_that_comes_free_is_told_of_until_it_is_moved(jokers, tile, told):
    async with at_turn("b5-7 j", "b4 b8 k10 r10", jokers=jokers) as game:
        await game.keys(f"{tile} Enter")
        assert game.text.count("The joker is free") == told
        await game.keys("k10r10j Enter")
        assert "The joker is free" not in game.text


async def test_a_refused_draw_names_no_tile_that_is_already_laid():
    async with at_turn("r1-3", "r4 k9", must_play=True) as game:
        await game.keys("r4 Enter d Enter")
        assert "You must play when you can." in game.text


async def test_the_drawn_tile_is_shown_where_it_hides_no_set():
    async with at_turn("k1-4 | b1-4 | y1-4 | r1-3 | kbr9", "k13") as game:
        on_table = set(game.tiles_in_sight)
        await game.keys("d Enter")
        assert "You drew" in game.text and on_table <= set(game.tiles_in_sight)


@pytest.mark.parametrize("way", ["keys", "click"])
async def test_a_refused_draw_says_why_and_marks_what_can_go_down(way):
    async with at_turn("r1-3", "r4 k9", must_play=True) as game:
        await (game.keys("d Enter") if way == "keys" else game.click("Draw", -1))
        assert "Anna to play" in game.text
        assert "red 4" in game.text.lower()
        rack = game.region_of(game.draft.rack[0]).line_range
        marks = [(x, y) for x, y in game.find_all("?") if y in rack]
        assert {game.scene.cursor.thing_at(at) for at in marks} == {game.draft.rack[1]}


@pytest.mark.parametrize("keys", ["w d", "w d Enter"])
async def test_a_refused_draw_names_no_tile_of_a_hidden_rack(keys):
    async with at_turn("r1-3", "r4 k9", must_play=True) as game:
        await game.keys(keys)
        assert "You must play when you can." in game.text
        assert "red 4" not in game.text.lower()


@pytest.mark.parametrize(("move", "keys"), [("draw", "d Enter"), ("end_turn", "r4 Enter e Enter")])
async def test_any_refusal_from_the_match_is_shown(move, keys):
    def refuse():
        raise IllegalMove(Refusal(Reason.OUT_OF_TURN))

    async with at_turn("r1-3", "r4 k9") as game:
        setattr(game.scene.phase, move, refuse)
        await game.keys(keys)
        assert "cannot happen" in game.text


@pytest.mark.parametrize("letters", ["kbyrj", "sbgrj", "nbprj", "edumq", "anfxs"])
def test_no_command_loses_its_key_to_a_languages_tiles(letters, monkeypatch):
    monkeypatch.setattr(key_table, "tile_letters", lambda: letters)
    usual = {key for keys in key_table.TABLE for key in keys}
    now = key_table.in_language(tuple(usual))
    assert len(set(now)) == len(usual)
    assert not {key.lower() for key in now} & set(letters + "kbyorj")


async def test_a_whole_round_by_mouse_alone():
    async def lay(new_set):
        for piece in take(new_set, list(game.draft.rack)):
            await game.click(game.region_of(piece).offset)
        await game.click(free_felt(game))

    async def add(tile, index):
        [piece] = take([tile], list(game.draft.rack))
        await game.drag(game.region_of(piece).offset, game.region_of(game.draft.sets[index][0]).offset)

    deal = "k10-12 r5-7 kby3 k13 r8 r3 k9 r4"
    async with playing(new_file(deals=[deal]), (120, 30), names=False) as game:
        for _ in range(12):
            await game.wait(1)
            await game.click("Show my rack")
            draft = game.draft
            while after := next(
                plain_plays(Position(draft.table, tiles_of(draft.rack), draft.position.opened), draft.rules),
                None,
            ):
                before = draft.table
                for index, tiles in enumerate(after):
                    if index >= len(before):
                        await lay(tiles)
                    elif tiles != before[index]:
                        await add(*without(tiles, before[index]), index)
                assert draft.table != before
            if not draft.played:
                await game.click("Draw", -1)
            await game.click("End turn", -1)
            if "Rummikub!" in game.text:
                break
        assert "Rummikub!" in game.text


async def test_a_picked_tile_that_lies_in_the_set_already_is_not_said_to_be_put_there():
    async with at_turn("b1-4", "b5 r9") as game:
        await game.click(game.tile("b5"))
        await game.click(game.tile("b4"))
        assert "Click beside the blue run 1-4 to put blue 5 there." in game.text
