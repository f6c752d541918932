import shutil

from rummikub_tui.engine.agreements import FinishNow, Join, Leave, Rename, SetComputer
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.setup import Seat
from rummikub_tui.session.standings import Meetings, Standings
from rummikub_tui.storage.library.saved_matches import list_matches
from tests.support import QUICK_DEAL, new_file, play_round

WIN = 91  # what the first seat gets for a round


PLAY = "a round, which the first seat wins"


def saved(*names, played=1, rounds=1, seats=None, story=None):
    file = new_file(*names, deals=[QUICK_DEAL] * rounds, rounds=rounds, seats=seats)
    for step in story or [PLAY] * played:
        play_round(file) if step is PLAY else file.record(step)
    file.close()
    return file.path


def figures():
    people = Standings(list_matches()).people
    return [
        (one.name.lower(), one.matches, one.matches_won, one.rounds, one.rounds_won, one.points)
        for one in people
    ]


def test_names_are_matched_whatever_their_case_and_a_copy_counts_once():
    path = saved("Åse", "Bo", played=2, rounds=2)
    shutil.copy(path, path.with_name("backup.jsonl"))
    saved("BO", "åse")
    assert figures() == [("åse", 2, 1, 3, 2, WIN), ("bo", 2, 1, 3, 1, -WIN)]


def test_an_unfinished_match_gives_names_and_no_figures():
    saved("Anna", "Bo", played=1, rounds=2)
    assert (figures(), Standings(list_matches()).known_names) == ([], ["Anna", "Bo"])


def test_form_and_the_record_against_each_rival():
    saved("Anna", "Bo")
    saved(seats=[Seat("Bot", computer="hard"), Seat("Anna")])
    anna = next(one for one in Standings(list_matches()).people if one.name == "Anna")
    assert (sorted(anna.form), anna.best_round) == ([-WIN, WIN], WIN)
    assert [(other.name, met.matches) for other, met in anna.against_people] == [("Bo", Meetings(1, 1, 0))]
    assert [(level, met.rounds) for level, met in anna.against_levels] == [(Level.HARD, Meetings(1, 0, 1))]


def test_a_level_that_is_set_for_the_rematch_has_not_been_beaten():
    saved(seats=[Seat("Anna"), Seat("Bot", computer="1")], story=[PLAY, SetComputer(1, Level.EXPERT)])
    [anna] = Standings(list_matches()).people
    [(level, met)] = anna.against_levels
    assert (level.number, met.matches, met.rounds) == (1, Meetings(1, 1, 0), Meetings(1, 1, 0))


def test_a_seat_that_is_given_away_after_the_last_round_brings_nothing_with_it():
    story = [PLAY, Rename(0, "Dag"), SetComputer(0, None), SetComputer(1, Level.EASY)]
    saved(seats=[Seat("Bot", computer="hard"), Seat("Bo")], story=story)
    assert figures() == [("bo", 1, 0, 1, 0, -WIN)]


def test_each_round_counts_for_its_holder_and_the_match_for_whom_the_ledger_names():
    saved("Ana", "Bo", rounds=2, story=[PLAY, SetComputer(0, Level.EASY), PLAY, Rename(0, "Anna")])
    assert figures() == [("anna", 1, 1, 1, 1, WIN), ("bo", 1, 0, 2, 0, -2 * WIN)]
    anna, bo = Standings(list_matches()).people
    assert (anna.form, bo.against[anna].rounds, bo.against[anna].matches) == (
        (2 * WIN,),
        Meetings(1, 0, 1),
        Meetings(1, 0, 1),
    )
    assert (bo.against[Level.EASY].rounds, bo.against[Level.EASY].matches) == (Meetings(1, 0, 1), Meetings())


def test_a_match_that_a_computer_played_all_of_for_someone_is_still_theirs():
    saved("Anna", "Bo", story=[SetComputer(0, Level.EASY), PLAY])
    assert figures()[0] == ("anna", 1, 1, 0, 0, 0)


def test_whoever_takes_over_from_a_computer_gets_the_match_and_only_their_own_rounds():
    story = [PLAY, Rename(0, "Dag"), SetComputer(0, None), PLAY]
    saved(seats=[Seat("Bot", computer="hard"), Seat("Bo")], rounds=2, story=story)
    assert figures()[0] == ("dag", 1, 1, 1, 1, WIN)


def test_someone_who_left_can_still_win():
    saved("Anna", "Bo", rounds=2, story=[PLAY, Join(Seat("Dag")), Leave(0), FinishNow()])
    assert figures() == [("anna", 1, 1, 1, 1, WIN), ("bo", 1, 0, 1, 0, -WIN)]


def test_a_match_with_no_scored_round_does_not_count():
    saved("Anna", "Bo", story=[FinishNow()])
    assert figures() == []


def test_someone_who_joined_and_then_left_their_seat_to_a_computer_is_a_known_name():
    saved("Anna", "Bo", rounds=2, story=[PLAY, Join(Seat("Dag")), SetComputer(2, Level.EASY), FinishNow()])
    standings = Standings(list_matches())
    assert {one.name: one.against_levels for one in standings.people} == {"Anna": [], "Bo": []}
    assert standings.known_names == ["Anna", "Bo", "Dag"]
