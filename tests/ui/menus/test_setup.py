from functools import partial

import pytest

from rummikub_tui.engine.deal import Dealer
from rummikub_tui.engine.levels import Level
from rummikub_tui.engine.rules import HOUSE_RULES, Rules
from rummikub_tui.engine.setup import Seat, Setup
from rummikub_tui.i18n.catalogues import languages, use_language
from rummikub_tui.i18n.language import translate
from rummikub_tui.ui.menus.home.setup import SetupScreen
from rummikub_tui.ui.screens.rules import RulesScreen
from rummikub_tui.words.levels import level_description
from tests.support import latest_match, runs
from tests.ui.driver import running
from tests.ui.menus.support import LONG, home, press, saved, setup_form, words_on
from tests.ui.painted import colours_of


async def test_it_opens_simple_and_enter_runs_through_it():
    async with setup_form() as game:
        assert "first meld" not in game.text
        await press(game, "Anna Enter Bo Enter Enter 2 Enter 45 Enter Enter")
        assert "Pass to" in game.text
    assert latest_match().match.setup == Setup((Seat("Anna"), Seat("Bo")), 2, Rules(45))


async def test_the_mouse_sets_everything_and_it_is_remembered_in_sight():
    async with setup_form(size=(80, 44)) as game:
        for label in (
            "Hints",
            "Nobody",
            "Computer: Level 2",
            "House rules",
            "most points",
            "most rounds",
            "free to move",
            "locked until",
        ):
            await game.click(label)
        for label in (
            "The first meld needs",
            "A joker left",
            "Own seconds for Player 2",
            "Rounds",
            "Play to a",
        ):
            row = game.find(label)[1]
            await game.click(next(at for at in game.find_all("+") if at[1] == row))
        row = game.find("Play on in")[1]
        await game.click(next(at for at in game.find_all("[ ]") if at[1] == row))
        await game.click("Play when you can")
        await game.click("Start the match")
    seats = (Seat("Player 1", hints=True), Seat("Player 2", 180), Seat("Level 2 Bot", computer="2"))
    first = latest_match()
    assert first.match.setup == Setup(seats, 4, Rules(120, 35, 35, 1, True, "rounds", "locked", True, 50))

    async with home("#new") as game:
        assert "▸ House rules" in game.text
        for note in (
            "meld needs: 35",
            "locked until replaced",
            "Play when you can",
            "of: 50",
            "Player 2: 180",
        ):
            assert note in words_on(game)
        await game.click("Start the match")
    assert (latest_match().match.setup, latest_match().path != first.path) == (first.match.setup, True)


# What is typed, after the slip before it is mended; what is said; and what stands in the field at fault.
SLIPS = [
    ("Quinn Enter quinn", 'Two players are called "Quinn"', "quinn"),
    ("Bo Enter Enter 0", "rounds must be a whole number from 1 to 99", "0"),
    ("2 Enter 3", "Seconds per turn must be 5 to 600", "3"),
    ("Backspace", "One of the numbers is empty", ""),
    ("60 #more Down 101 #more", "first meld must be a whole number from 0 to 100", "101"),
]


async def test_a_refusal_says_why_and_goes_to_its_field():
    async with setup_form() as game:
        for keys, complaint, at_fault in SLIPS:
            await press(game, f"{keys} #start")
            assert complaint in words_on(game)
            assert game.app.screen.query_one("NameField").value == "Quinn"
            assert game.app.focused.value == at_fault
            assert game.app.screen.find_widget(game.app.focused).visible_region


async def test_levels_are_described_and_the_next_is_suggested():
    saved(seats=[Seat("Anna"), Seat("Easy Bot", computer="easy")], played=3, rounds=3)
    async with home("#new") as game:
        assert "Anna mostly beats level 1. Try level 2." in game.text
        await game.click("Hints")
        await press(game, "Left Left")
        assert "Try level" not in game.text
        await game.click("Computer: Level 1")
        assert all(level_description(level) in game.text for level in Level)


async def test_a_score_pad_seats_six_people_and_is_remembered_apart():
    saved("Anna", "Bo")
    async with home("#pad") as game:
        assert "Hints" not in game.text
        await press(game, "A Enter B Enter C Enter D Enter E Enter F Enter Enter Enter Enter")
    setup = latest_match().match.setup
    assert (setup.names, setup.real_tiles) == (tuple("ABCDEF"), True)
    async with home("#new") as game:
        assert game.app.focused.value == "Anna"


async def test_a_match_to_a_score_lifts_the_round_limit_unless_one_is_given():
    async with home("#pad #more Down Down Down 200") as game:
        assert "The match ends when someone reaches 200." in game.text
        await press(game, "#start")
    assert latest_match().match.setup.rounds == 99
    async with home("#pad") as game:
        assert "Play to a score of: 200" in game.text
        assert "Rounds, at most" in game.text
        await press(game, "#more Down Down Down Backspace #start")
    setup = latest_match().match.setup
    assert (setup.rounds, setup.rules.points) == (3, None)


async def test_the_form_says_that_the_expert_holds_back_unless_it_must_play():
    seats = (Seat("Anna"), Seat("Expert Bot", computer="expert"))
    for must_play in (False, True):
        async with running(partial(SetupScreen, seats, 3, Rules(must_play=must_play), Dealer(1))) as game:
            assert ("holds tiles back" in game.text) != must_play


@pytest.mark.parametrize("language", runs(["nb"], languages()))
async def test_every_declared_rule_is_in_the_form_and_on_the_rules_page(language):
    use_language(language)
    rules = Rules(**{name: rule.allowed[-1] for name, rule in HOUSE_RULES.items()})
    setup = Setup(tuple(Seat(f"{LONG[:-1]}{seat}", 600) for seat in range(4)), 99, rules)
    async with running(lambda: SetupScreen(setup.seats, 99, rules, Dealer(1)), (80, 50)) as game:
        await press(game, "#more")
        for rule in HOUSE_RULES.values():
            assert translate(rule.label)[:35] in game.text
    async with running(RulesScreen(rules, setup)) as game:
        for rule in HOUSE_RULES.values():
            assert translate(rule.sentence(rule.allowed[-1])) in words_on(game)


@pytest.mark.parametrize("language", runs(["nb"], languages()))
@pytest.mark.parametrize(("people", "real_tiles"), runs([(4, False)], [(2, False), (4, False), (6, True)]))
async def test_it_fits_with_the_house_rules_open(people, real_tiles, language):
    use_language(language)
    async with running(
        lambda: SetupScreen(tuple(map(Seat, "ABCDEF"[:people])), 3, Rules(), Dealer(1), real_tiles)
    ) as game:
        await press(game, "#more")
        for size in ((80, 24), (120, 30)):
            await game.resize(*size)
            assert game.app.screen.query_one("#body").max_scroll_y == 0


async def test_a_match_without_a_clock_says_so():
    async with running(lambda: SetupScreen((), 3, Rules(seconds=0), Dealer(1))) as game:
        assert "No clock" in game.text


async def test_a_seat_keeps_its_colour_when_a_row_before_it_is_left_empty():
    def colours(x, y):
        return colours_of(next(iter(game.strips[y].crop(x, x + 1))).style)

    async with setup_form("Anna Enter Bo Down Down Dag") as game:
        in_form = {name: colours(3, game.find(name)[1])[1] for name in ("Anna", "Bo", "Dag")}
        await game.click("Start the match")
        assert len(set(in_form.values())) == 3
        for name, colour in in_form.items():
            assert colour in colours(*game.find(name)), name
