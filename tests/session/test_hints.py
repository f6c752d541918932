import re
from itertools import pairwise
from textwrap import wrap

import pytest

from rummikub_tui.engine.chance import Chance
from rummikub_tui.engine.notation import format_table, format_tiles, parse_table
from rummikub_tui.engine.plain_plays import judge_draw
from rummikub_tui.engine.referee import judge_locks, parse_position
from rummikub_tui.engine.rules import STANDARD_RULES, Rules
from rummikub_tui.engine.sets import arranged_table
from rummikub_tui.i18n.catalogues import use_language
from rummikub_tui.i18n.tiles import use_tile_words
from rummikub_tui.puzzles.maker import make_puzzle
from rummikub_tui.session.turn.draft import Draft
from rummikub_tui.session.turn.editor import TurnEditor
from rummikub_tui.session.turn.hints import Hints, LookAt, NextStep, NoMore, NoMove, TheIdea, WrongWay
from rummikub_tui.solver import advise, steps_to
from rummikub_tui.words.hints import hint_text
from tests.solver.positions import random_position
from tests.support import runs

DEALT = "r9-13 k1-4 b4-6 j y7"
THREE_STEPS = parse_table("k2-4 | byr4 | y6-9 | kbr1")


class Asker:
    def __init__(self, position, rules=STANDARD_RULES, **options):
        editor = TurnEditor(Draft(position, rules))
        self.draft, self.hints = editor.draft, Hints(editor, **options)

    def ask(self):
        think = self.hints.thinking()
        self.hint = self.hints.give(think() if think else None)
        text = hint_text(self.hint)
        assert len(wrap(text, 78)) <= 2, text
        return text

    def lay(self, table):
        self.draft.lay(arranged_table(parse_table(table)))

    @property
    def marked(self):
        return [format_tiles(sorted(piece.tile for piece in pieces)) for pieces in self.hints.marked]


def asker(table, rack, opened=True, **options):
    return Asker(parse_position(table, rack, opened), **options)


def test_hints_in_an_exercise_come_by_degrees():
    player = asker("k1-3 | kbyr4 | y6-8", "y9 b1 r1 r12", solution=THREE_STEPS)
    assert player.marked == ["", ""]
    assert player.ask() == "Hint: start with b1, which is the hardest to place. Ask again for more."
    assert player.marked == ["b1", ""]
    assert player.ask() == (
        "Hint: b1 needs a group, as it has too few neighbours for a run. Where can you free k1?"
    )
    assert player.ask().startswith("Hint: look at the run k1-3. What you break can be mended.")
    assert player.marked == ["b1 r1", "k1 k2 k3"]
    assert not (player.hints.showed_steps or player.draft.changed)
    assert player.ask() == "Step 1 of 3. To play b1 r1: Take k1 from the run k1-3. Lay k1 b1 r1."
    assert player.ask() == "Hint: now mend k2 k3: where can you free k4?"
    assert player.ask().startswith("Step 2 of 3. To mend k2 k3:")
    assert player.ask() == "Hint: y9 fits on a run that is on the table: which one?"
    assert player.marked == ["y9", ""]
    assert player.ask().startswith("Step 3 of 3. Add y9")
    assert player.ask().startswith("Hint: your move is complete.")
    assert (player.hints.showed_steps, player.hints.given, player.draft.refusal) == (True, 8, None)


def test_a_match_begins_with_the_simplest_play_and_offers_more_afterwards():
    player = asker("b4-6 | kbyr3 | y6-8", "b2 y9 r8 r9 r10 k13")
    assert player.ask() == "Hint: you can play. r8 makes a run with tiles from your rack. Ask again for more."
    assert player.marked == ["r8", ""]
    assert player.ask() == "Hint: make r8 r9 r10. Try it, or ask again."
    assert player.ask() == "Lay r8 r9 r10. Ask again for more."
    assert player.draft.refusal is None
    assert player.ask().startswith("Hint: 2 more tiles can go down. y9 fits on a run on the table.")
    player.lay("b4-6 | kbyr3 | y6-9 | r8-10")
    assert player.ask().startswith("Hint: 1 more tile can go down. Find a place for b2.")
    assert player.ask() == (
        "Hint: b2 needs a run, as there are too few colours of 2 for a group. Where can you free b3?"
    )


def test_a_first_meld_is_offered_with_no_more_sets_than_it_needs():
    player = asker("", DEALT, opened=False)
    assert player.ask().startswith("Hint: you can make your first meld. r9 makes a run")
    player.ask(), player.ask()
    assert (format_table(player.draft.table), player.draft.refusal) == ("r9 r10 r11 r12 r13", None)
    assert "7 more tiles can go down" in player.ask()


def test_a_ready_set_comes_first_even_if_a_harder_move_needs_its_tiles():
    player = asker("r1-4 | y1-3 | kbr3 | kbr1", "k2 b1 b3 b4 b5 k4 k12")
    assert "b3 makes a run" in player.ask()
    player.ask(), player.ask()
    assert "you may end your turn, but a harder move plays more" in player.ask()
    while "complete" not in player.ask():
        pass
    assert len(player.draft.played) == len(advise(player.draft.position).move.played) > 3


def test_no_hint_leads_away_from_going_out():
    player = asker("y8-11 | k10-13 | r5-8", "r8 r9 r10 k8 b10")
    while "complete" not in player.ask():
        assert not isinstance(player.hint, WrongWay)
    assert not player.draft.rack


def test_whoever_is_halfway_through_the_hinted_play_is_helped_to_finish_just_that():
    player = asker("k1-3 | kbyr4 | k7-9 | b7-9 | y7-9", "b1 r1 r7 r8 r9 r13")
    player.lay("k1-3 | kbyr4 | k7-9 | b7-9 | y7-9 | r7-9")
    assert "Start with" in player.ask()
    player.lay("k2 k3 | kbyr4 | k7-9 | b7-9 | y7-9 | r7-9 | kbr1")
    assert player.ask() == "Hint: now mend k2 k3: where can you free k4?"


@pytest.mark.parametrize(
    ("table", "rack", "solution", "words"),
    [
        (
            "b4-6 | kbyr3",
            "b2",
            "b2-6 | kyr3",
            "b2 needs a run, as there are too few colours of 2 for a group",
        ),
        (
            "b4-6 | kbyr3 | k2-4 | r2-4",
            "b2 y13",
            "b2-6 | kyr3 | k2-4 | r2-4",
            "b2 needs a run, as a group would leave other tiles without a set",
        ),
        ("b4-6 | kbyr3 | k2-5 | r2-5", "b2 y13", "b2-6 | kyr3 | k2-5 | r2-5", "b2 can go in a run."),
        ("b4-6 | kbyr3 | k2-5", "b2 j", "b2-6 | kyr3 | k2-5", "b2 can go in a run."),
        ("r4-8", "r6", "r4-6 | r6-8", "r6 needs a run, as there are too few colours of 6"),
        ("k1-4 | r1-4 | kby2 | kby3", "b1", "kbr1 | k2-4 | r2-4 | kby2 | kby3", "b1 needs a group, as a run"),
        ("k1-4 | r1-4 | b2-4", "b1 y13", "kbr1 | k2-4 | r2-4 | b2-4", "b1 can go in a group of 1s."),
    ],
)
def test_a_tile_needs_one_kind_of_set_only_if_the_other_cannot_work(table, rack, solution, words):
    player = asker(table, rack, solution=parse_table(solution))
    assert words in f"{player.ask()} {player.ask()}"


def test_the_first_hint_of_a_puzzle_does_not_repeat_its_aim():
    player = asker("kbyr12", "k10 k11", solution=parse_table("byr12 | k10-12"))
    assert player.ask() == "Hint: start with k10, which is the hardest to place. Ask again for more."
    assert "Which run can you split?" in asker("r4-8", "r6", solution=parse_table("r4-6 | r6-8")).ask()
    assert "you can go out" in asker("kbyr12", "k10 k11").ask()


def test_a_joker_is_kept():
    player = asker("", DEALT, opened=False)
    first = player.ask()
    assert "first meld" in first and "Keep the joker" in first
    player.lay("r9-13 | k1-4 | b4-6")
    assert player.ask() == "Hint: your move is complete. Keep the joker for going out."
    assert "nothing can go down without the joker" in asker("y1-3", "j k9").ask()


def test_a_joker_that_was_spent_is_not_scolded():
    player = asker("", DEALT, opened=False)
    player.lay("r9-13 | k1-4 j | b4-6")
    assert player.ask() == "Hint: your move is complete. No more tiles can go down."


@pytest.mark.parametrize(
    ("rack", "ending", "note"),
    [
        ("k10 k11 j b1", False, "This first meld costs the joker."),
        (DEALT, True, "The round may end soon"),
        ("k10 k11 j", False, "you can go out!"),
    ],
)
def test_a_hint_says_why_it_spends_a_joker(rack, ending, note):
    assert note in asker("", rack, opened=False, ending=ending).ask()
    assert note not in asker("", DEALT, opened=False).ask()


def test_with_no_move_there_is_nothing_to_count_as_a_hint():
    player = asker("y1-3", "y4 k9", opened=False)
    assert player.ask() == "Hint: no tile can go down for a first meld this turn."
    assert player.hints.given == 0
    assert asker("y1-3", "k9").ask() == "Hint: no tile can go down this turn."


def test_hints_go_on_from_what_the_player_has_built():
    player = asker("k1-3 | kbyr4 | y6-8", "y9 b1 r1 r12")
    player.lay("k1-3 | kbyr4 | y6-9")
    assert "2 more tiles can go down" in player.ask()
    player.lay("k2 k3 | kbyr4 | y6-9 | kbr1")
    assert player.ask().startswith("Hint: now mend k2 k3: where can you free k4?")


def test_after_putting_a_dead_end_back_the_hints_begin_at_the_tile():
    player = asker("kbyr12", "k10 k11 b5")
    player.lay("kbyr12 | b5")
    assert "from the table as it was" in player.ask()
    player.draft.reset()
    assert "Start with k10" in player.ask()


def test_hints_go_on_from_a_try_that_took_the_other_copy_or_fewer_tiles():
    player = asker("kby10 | kbr10 | kbr9 | k11-13 | r11-13 | y11-13 | k6-8 | r6-8", "b11")
    for table in ("ky10 | kbr10", "kby10 | kr10"):
        player.lay(f"{table} | kr9 | k11-13 | r11-13 | y11-13 | k6-8 | r6-8 | b9-11")
        assert "leftover" in player.ask()


def test_a_try_after_the_last_hint_does_not_lead_into_the_steps():
    player = asker("k1-3 | kbyr4 | y6-8", "y9 b1 r1 r12", solution=THREE_STEPS)
    player.ask(), player.ask(), player.ask()
    player.lay("k1-3 | kbyr4 | y6-9")
    assert player.ask().startswith("Hint: look at the run k1-3")
    assert not player.hints.showed_steps


def test_an_exercise_that_keeps_its_joker_is_not_completed_by_spending_it():
    player = asker("k3-5 | kby9", "r9 j y1 y13", solution=parse_table("k3-5 | kbyr9"))
    player.lay("k3-5 j | kby9")
    assert "complete" not in player.ask()


def test_a_dead_end_is_put_back_only_for_the_steps():
    player = asker("kbyr12", "k10 k11 b5")
    player.lay("kb12 | yr12 | b5")
    assert "from the table as it was" in player.ask()
    player.ask(), player.ask()
    assert "put the table back as it was, and look at the group of 12s" in player.ask()
    assert "it is put back" in player.ask()
    assert format_table(player.draft.table) == "k12 b12 y12 r12"
    assert not player.hints.showed_steps
    assert player.ask().startswith("To play k10 k11: Take k12")


@pytest.mark.parametrize("seed", range(8, runs(10, 40)))
def test_a_hard_puzzle_can_be_solved_without_the_steps(seed):
    puzzle = make_puzzle(4, seed)
    player = Asker(puzzle.position, solution=puzzle.solution)
    for _ in range(60):
        player.ask()
        if isinstance(player.hint, LookAt):
            idea = player.hint.idea
            assert all(tiles in player.draft.table for tiles in idea.sets)
            player.draft.lay(steps_to(player.draft.table, puzzle.solution, idea.tile)[0].table)
        elif isinstance(player.hint, NoMore):
            break
    assert not (player.draft.rack or player.draft.refusal or player.hints.showed_steps)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_in_a_long_puzzle_each_later_step_has_its_own_idea_first(language):
    use_language(language)
    use_tile_words(in_words=True)
    for seed in range(runs(3, 40)):
        puzzle, hints = make_puzzle(4, seed), []
        player = Asker(puzzle.position, solution=puzzle.solution)
        while not hints or not isinstance(hints[-1], NoMore):
            player.ask()
            hints.append(player.hint)
        for earlier, hint in pairwise(hints):
            if isinstance(hint, NextStep) and hint.number > 1 and hint.step.purpose:
                assert isinstance(earlier, TheIdea) and earlier.idea == hint.step.idea


def test_a_step_that_the_player_makes_unaided_is_followed_by_an_idea_and_not_the_answer():
    player = asker("k1-3 | kbyr4 | y6-8", "y9 b1 r1 r12", solution=THREE_STEPS)
    for _ in range(4):
        player.ask()
    player.lay("k2 k3 | kbyr4 | y6-9 | kbr1")
    assert player.ask().startswith("Hint: now mend k2 k3")


def test_hints_lead_to_the_move_that_lifts_the_fewest_tiles():
    player = asker("r3 b3 j | y4-8", "k3 y6")
    while "complete" not in player.ask():
        pass
    assert format_table(sorted(player.draft.table)) == "k3 b3 r3 j | y4 y5 y6 | y6 y7 y8"


def test_a_hinted_move_leaves_a_joker_at_its_end():
    player = asker("j b8 b9 | kby2", "b10 r2")
    while "complete" not in player.ask():
        assert str(player.draft.table[0][0]) == "j"


@pytest.mark.parametrize("rules", [Rules(), Rules(jokers="locked", must_play=True)])
def test_asking_on_and_on_makes_the_advised_move_whatever_lies_on_the_table(rules):
    for seed in range(runs(50, 600)):
        chance = Chance("hints", seed)
        position = random_position(chance, chance.below(9), 3 + chance.below(10), opened=seed % 4 > 0)
        player, move = Asker(position, rules), advise(position, rules).move
        piles = [list(tiles) for tiles in position.table] + [[]]
        for tile in position.rack[: chance.below(3)]:
            piles[chance.below(len(piles)) if position.opened else -1].append(tile)
        player.draft.lay(arranged_table(piles))
        for _ in range(90):
            player.ask()
            if isinstance(player.hint, NextStep):
                assert judge_locks(position.table, player.draft.table, rules) is None
            if isinstance(player.hint, NoMore | NoMove):
                break
        assert isinstance(player.hint, NoMore) or move is None
        assert not (isinstance(player.hint, NoMove) and judge_draw(position, rules))
        if move:
            assert player.draft.refusal is None
            assert len(player.draft.played) >= len(move.played)


def test_a_hint_names_only_the_leftovers_that_go_to_that_set():
    player = asker(
        "kyr2 | kby2 | k3-5 | y3-5 | r5-8", "b5", solution=parse_table("kbyr2 | k2-4 | y2-5 | r6-8 | kbr5")
    )
    player.lay("yr2 | kby2 | k2-4 | y3-5 | r6-8 | kbr5")
    assert re.search("room for [yr]2\\?", player.ask())
