"""The match at the terminal, driven through its phases alone."""

import pytest

from rummikub_tui.engine.agreements import (
    FinishNow,
    Join,
    Leave,
    Rename,
    SetClock,
    SetComputer,
    SetHints,
    SetMatchClock,
)
from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.notation import format_table, parse_table
from rummikub_tui.engine.refusals import IllegalMove
from rummikub_tui.engine.round import Draw
from rummikub_tui.engine.setup import Seat
from rummikub_tui.session.match_session import MatchSession, Pace
from rummikub_tui.session.phases import ComputerTurn, Cover, Covered, Drawn, Playing, RoundOver
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.matches.turn_file import turn_path
from rummikub_tui.words.turns import turn_report
from tests.support import QUICK_DEAL, SECOND_RACK, FakeTime, new_file, play_round, runs, some

BOT = Seat("Bot", computer=Level.MEDIUM)
MELD = "b10 b11 b12"


class Evening:
    def __init__(self, *seats, pace=Pace.NORMAL, deal=QUICK_DEAL, **rules):
        self.time = FakeTime()
        self.session = MatchSession(new_file(seats=seats, deals=[deal] * 2, **rules), self.time.source, pace)

    @property
    def phase(self):
        return self.session.phase

    @property
    def round(self):
        return self.session.file.match.rounds[-1]

    def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.time.now += 0.5
            self.session.tick()

    def turn(self, table="", seconds=0, then="draw"):
        if isinstance(self.phase, Cover):
            self.phase.lift()
        self.phase.editor.draft.lay((*self.round.table, *parse_table(table)))
        self.wait(seconds)
        if then == "pause":
            self.session.pause()
        elif then:
            getattr(self.phase, then)()
        if isinstance(self.phase, Drawn):
            self.phase.go_on()

    def computer_plays(self):
        self.phase.make_move(self.phase.think())
        self.phase.skip()

    def resume(self, turn_file=True):
        self.session.close()
        if not turn_file:
            turn_path(self.session.file.path).unlink()
        self.session = MatchSession(MatchFile.resume(self.session.file.path), self.time.source)

    def what_comes_back(self):
        self.phase.lift()
        return format_table(self.phase.editor.draft.table), len(self.phase.view.rack), self.phase.clock.left


@pytest.mark.parametrize("resumed", ["never", "before", "after"])
@pytest.mark.parametrize(
    ("table", "seconds", "then", "left"),
    [
        (MELD, 20, "end_turn", 100),
        ("k1 k2", 30, "draw", 90),
        ("k1", 110, "draw", 15),
        ("k1 k2", 120, None, 15),
    ],
)
def test_a_turn_comes_back_as_it_was_left(table, seconds, then, left, resumed):
    evening = Evening()
    evening.turn(table, seconds, then)
    if resumed == "before":
        evening.resume()
    assert evening.phase.menu.seat_to_take_back() == 0
    evening.phase.menu.take_back()
    assert (evening.phase.why, evening.phase.view.to_play, evening.phase.view.rack) == (
        Covered.TAKE_BACK,
        0,
        (),
    )
    if resumed == "after":
        evening.resume()
    assert evening.what_comes_back() == (table, 14, left)


def test_a_short_clock_gets_its_15_seconds_too():
    evening = Evening(seconds=5)
    evening.turn(seconds=5, then=None)
    evening.phase.menu.take_back()
    evening.resume()
    assert evening.what_comes_back() == ("", 14, 15)


def test_a_turn_can_be_taken_back_without_its_turn_file():
    evening = Evening()
    evening.turn(MELD, 20, "end_turn")
    evening.resume(turn_file=False)
    evening.phase.menu.take_back()
    assert evening.what_comes_back() == (MELD, 14, 120)


def test_taking_back_ends_when_the_next_rack_is_uncovered():
    evening = Evening()
    assert "no turn to take back" in str(evening.phase.menu.seat_to_take_back())
    evening.turn()
    evening.turn(then="pause")
    for _ in range(2):
        assert "the next player has begun" in str(evening.phase.menu.seat_to_take_back())
        with pytest.raises(BadInput, match="too late"):
            evening.phase.menu.take_back()
        evening.resume()


def test_only_the_last_turn_goes_back_and_only_once_and_the_next_cover_knows():
    evening = Evening()
    evening.turn()
    evening.turn()
    evening.phase.menu.take_back()
    assert "Only the last turn" in str(evening.phase.menu.seat_to_take_back())
    evening.turn()
    for _ in range(2):
        with pytest.raises(BadInput, match="only once"):
            evening.phase.menu.take_back()
        assert [turn_report("Bo", turn) for turn in evening.phase.view.recent] == [
            "Bo drew 1 tile.",
            "Bo took the turn back and tried again. Bo drew 1 tile.",
        ]
        evening.resume()
    evening.turn()
    assert evening.phase.menu.seat_to_take_back() == 0


def test_alone_against_computers_a_draw_ends_the_turn_and_goes_back_only_once():
    evening = Evening(Seat("Anna"), BOT)
    evening.phase.lift()
    evening.phase.draw()
    evening.computer_plays()
    evening.phase.menu.take_back()
    evening.turn()
    evening.computer_plays()
    assert "only once" in str(evening.phase.menu.seat_to_take_back())


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("by_way_of", some(2, [(0,), (5,), (600,), (30, 0), (0, 5, 0)]))
@pytest.mark.parametrize("used", runs([118], [60, 118]))
def test_changing_the_clock_to_and_fro_gives_no_new_time(used, by_way_of, resumed):
    evening = Evening()
    evening.turn("k1", used, then=None)
    for seconds in (*by_way_of, 120):
        evening.phase.menu.agree(SetMatchClock(seconds))
        if resumed:
            evening.resume()
            evening.phase.lift()
    assert evening.phase.clock.left == 120 - used


def test_a_clock_that_is_off_stands_still_also_in_a_turn_that_was_taken_back():
    evening = Evening()
    evening.turn(seconds=120, then=None)
    evening.phase.menu.take_back()
    evening.turn(seconds=10, then=None)
    evening.phase.menu.agree(SetClock(0, 0))
    evening.wait(60)
    evening.phase.menu.agree(SetClock(0, None))
    assert evening.phase.clock.left == 5


def test_alone_against_computers_the_replies_go_back_too():
    evening = Evening(Seat("Anna"), BOT, Seat("Bot 2", computer=Level.EASY))
    racks = evening.round.racks
    evening.turn(MELD, 10, "end_turn")
    evening.computer_plays()
    evening.computer_plays()
    assert evening.phase.can_take_back
    evening.turn("k1 k2", 50, "pause")
    evening.phase.menu.take_back()
    assert (evening.round.racks, evening.round.turns) == (racks, ())
    assert evening.what_comes_back() == (MELD, 14, 110)


def test_a_thought_that_comes_after_taking_back_is_dropped():
    evening = Evening(Seat("Anna"), BOT)
    evening.turn()
    thinking = evening.phase
    evening.phase.menu.take_back()
    thinking.make_move(thinking.think())
    assert evening.round.turns == ()


def test_a_person_who_handed_their_seat_over_is_still_the_one_who_moved_last():
    evening = Evening(Seat("Anna"), Seat("Bo"), Seat("Cy"))
    evening.turn()
    evening.turn()
    evening.phase.menu.agree(SetComputer(1, Level.EASY))
    assert evening.phase.menu.seat_to_take_back() == 1


def test_the_drawn_tile_stays_until_the_clock_runs_out_and_that_costs_nothing():
    evening = Evening()
    evening.turn(seconds=100, then=None)
    evening.phase.draw()
    evening.wait(19.5)
    assert (type(evening.phase), len(evening.phase.view.rack)) == (Drawn, 15)
    evening.wait(0.5)
    assert (type(evening.phase), evening.phase.after_time_out, evening.phase.guard.deaf) == (
        Cover,
        True,
        True,
    )
    assert (len(evening.round.turns), evening.phase.view.tile_counts) == (1, (15, 14))


def test_a_rack_arranged_after_drawing_stays_so():
    evening = Evening()
    evening.turn(then=None)
    evening.phase.draw()
    evening.phase.editor.draft.sort_rack()
    order = evening.phase.editor.draft.order
    evening.phase.go_on()
    evening.resume()
    evening.turn(then=None)
    assert evening.phase.editor.draft.order != order
    evening.turn()
    evening.turn(then=None)
    assert evening.phase.editor.draft.order == order


@pytest.mark.parametrize(("seconds", "left"), [(300, 240), (30, 15), (5, 5), (0, None)])
def test_a_paused_turn_takes_up_what_is_agreed(seconds, left):
    evening = Evening()
    evening.turn("k1 k2", 60, "pause")
    for change in (Rename(0, "Anne"), SetHints(0, True), SetClock(0, seconds)):
        evening.phase.menu.agree(change)
    evening.resume()
    assert evening.what_comes_back() == ("k1 k2", 14, left)
    assert (evening.phase.overview.setup.names[0], bool(evening.phase.hints)) == ("Anne", True)


def test_a_computer_takes_over_a_paused_turn_and_a_person_takes_the_seat_back():
    evening = Evening(Seat("Anna"), Seat("Bo"), Seat("Cy"), deal=f"{SECOND_RACK} k1")
    evening.turn("y1 y2", then="pause")
    evening.phase.menu.agree(SetComputer(0, Level.EASY))
    evening.phase.lift()
    assert (type(evening.phase), evening.phase.view.rack) == (ComputerTurn, ())
    evening.computer_plays()
    evening.phase.menu.agree(SetComputer(0, None))
    evening.turn()
    evening.turn()
    assert evening.what_comes_back() == ("", 15, 120)


def test_finishing_in_mid_round_shows_no_rack_and_a_newcomer_is_dealt_in():
    evening = Evening()
    evening.turn("k1 k2", then="pause")
    evening.phase.menu.agree(FinishNow())
    evening.resume()
    assert (type(evening.phase), evening.phase.view) == (RoundOver, None)
    evening.phase.next_round()
    with pytest.raises(BadInput, match="only between rounds"):
        evening.phase.menu.agree(Join(Seat("Cy")))
    assert evening.what_comes_back() == ("", 14, 120)


def test_the_pace_decides_how_long_a_computer_is_watched():
    def seconds_watched(pace):
        evening = Evening(
            BOT, Seat("Anna"), pace=pace, deal=f"b10-12 y1 y2 y4 y5 y7 y8 k6 k9 b6 r1 k12 {SECOND_RACK}"
        )
        evening.phase.lift()
        evening.phase.make_move(evening.phase.think())
        for half_seconds in range(100):
            if isinstance(evening.phase, Playing):
                return half_seconds / 2
            evening.wait(0.5)
        pytest.fail("The computer's move never ended.")

    assert seconds_watched(Pace.FAST) < seconds_watched(Pace.NORMAL) <= 3 < seconds_watched(Pace.SLOW)


def test_whoever_hands_their_seat_to_a_computer_does_not_get_to_see_the_other_rack():
    evening = Evening(Seat("Anna"), Seat("Bo"))
    evening.phase.menu.agree(SetComputer(0, Level.EASY))
    evening.session.close()
    resumed = MatchSession(MatchFile.resume(evening.session.file.path), evening.time.source)
    for session in (evening.session, resumed):
        session.phase.lift()
        assert (session.phase.own_rack, session.phase.view.rack) == (None, ())
    resumed.phase.make_move(Draw())
    resumed.phase.skip()
    assert isinstance(resumed.phase, Cover)


@pytest.mark.parametrize("deals_first", [False, True])
@pytest.mark.parametrize(
    ("seats", "change"),
    [((Seat("Anna"), Seat("Bo")), SetComputer(0, Level.EASY)), ((BOT, Seat("Bo"), Seat("Anna")), Leave(2))],
)
def test_a_seat_given_up_between_rounds_opens_on_no_rack_after_resuming(seats, change, deals_first):
    evening = Evening(*seats)
    play_round(evening.session.file)
    evening.resume()
    evening.phase.menu.agree(change)
    if deals_first:
        evening.phase.next_round()
    evening.resume()
    if not deals_first:
        evening.phase.next_round()
    assert evening.phase.opens_on is None
    evening.phase.lift()
    assert (evening.phase.own_rack, evening.phase.view.rack) == (None, ())
    evening.phase.make_move(Draw())
    evening.phase.skip()
    assert (type(evening.phase), evening.phase.opens_on) == (Cover, 1)


def test_a_cover_for_a_computer_knows_whose_rack_it_opens_on():
    evening = Evening(BOT, Seat("Anna"))
    assert evening.phase.opens_on == 1
    evening.phase.lift()
    assert evening.phase.view.seat == 1


def test_a_turn_goes_on_under_everyones_new_clock():
    evening = Evening(Seat("Anna", seconds=30), Seat("Bo"))
    evening.turn("k1 k2", 10, then=None)
    evening.phase.menu.agree(SetMatchClock(0))
    assert (type(evening.phase), evening.phase.clock.left) == (Playing, None)
    assert format_table(evening.phase.editor.draft.table) == "k1 k2"
    evening.phase.draw()
    evening.phase.go_on()
    evening.resume()
    assert evening.what_comes_back() == ("", 14, None)


def test_a_refused_draw_changes_nothing_and_a_time_out_makes_the_smallest_play():
    evening = Evening(must_play=True)
    evening.turn("k1 k2", 10, then=None)
    playing, match = evening.phase, evening.session.file.match
    with pytest.raises(IllegalMove):
        playing.draw()
    assert (evening.phase, evening.session.file.match) == (playing, match)
    assert (format_table(playing.editor.draft.table), playing.clock.left) == ("k1 k2", 110)
    evening.wait(110)
    for _ in range(2):
        assert (type(evening.phase), evening.phase.view.tile_counts) == (Cover, (11, 14))
        assert turn_report("Anna", evening.phase.view.recent[-1]) == (
            "Time ran out for Anna, so the game played b10 b11 b12 for them."
        )
        evening.resume()


@pytest.mark.parametrize("jokers", ["free", "locked"])
def test_a_joker_stays_at_its_end_through_turns_taking_back_and_resuming(jokers):
    evening = Evening(deal=f"b10-12 j r5 r6 k1 k3 k5 k7 y13 r13 r9 b2 {SECOND_RACK}", jokers=jokers)
    table = f"{MELD} | j r5 r6"
    evening.turn(MELD, then="end_turn")
    evening.turn()
    evening.turn("j r5 r6", then="end_turn")
    evening.resume()
    assert evening.phase.view.table == parse_table(table)
    evening.phase.menu.take_back()
    evening.resume()
    evening.phase.lift()
    assert evening.phase.editor.draft.table == parse_table(table)
    evening.phase.end_turn()
    evening.turn()
    evening.phase.lift()
    assert evening.phase.editor.draft.table == parse_table(table)
