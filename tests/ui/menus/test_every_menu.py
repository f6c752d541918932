"""What holds for all menus, with names that are long, wide or look like markup."""

import random
from dataclasses import replace

import pytest

from rummikub_tui.engine.setup import Seat
from rummikub_tui.i18n.catalogues import languages, use_language
from rummikub_tui.ui.screens.menu import TALL, MenuScreen
from rummikub_tui.ui.widgets.basics import Text
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.ui.widgets.fields import TextField
from tests.support import runs
from tests.ui.menus.support import LONG, MARKUP, between_rounds, home, match_menu, press, saved, words_on

# Each tour goes through its menus in one run of the app. A step is the keys that lead to the next menu.
TOURS = {
    "saved matches": ["", "#matches", "#delete", "Escape Escape #standings", "Enter"],
    "forms": ["#new", "Escape #pad", "Escape #settings"],
    "practice": ["#practice", "#more", "#who End Enter", "Escape #progress", "Escape #own"],
    "match": ["", "#players", "#seat-0", "Escape #join"],
}


def start_of(tour):
    if tour == "match":
        return match_menu(between_rounds(MARKUP, LONG, "Åse"))
    saved(seats=[Seat(MARKUP), Seat("Easy Bot", computer="easy")])
    saved(MARKUP, LONG, "Åse", "山田", played=1, rounds=2)
    return home()


def assert_in_sight(game, widgets):
    for widget in widgets:
        if widget.region:
            assert game.app.screen.find_widget(widget).visible_region == widget.region, widget
            assert not isinstance(widget, Button) or widget.label == LONG or str(widget.label) in game.text


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize("language", runs(["nb"], languages()))  # Norwegian is the longer
async def test_each_fits_the_smallest_window_and_is_centred(tour, language):
    use_language(language)
    async with start_of(tour) as game:
        for step in TOURS[tour]:
            await press(game, step)
            screen = game.app.screen
            assert not any(body.max_scroll_y for body in screen.query("#body")), step
            assert_in_sight(game, screen.query("Button, Select, TextField, Checkbox"))
            status = str(screen.query_one("#status, #question", Text).content)
            assert "".join(status.split()) in "".join(words_on(game).split())
            card = screen.query_one("#card").region
            assert abs(card.x - (80 - card.right)) <= 1
            assert abs(card.y - (24 - card.bottom)) <= 1


@pytest.mark.parametrize("tour", runs(["saved matches", "match"], TOURS))
async def test_each_keeps_its_buttons_in_sight_and_works_by_tab_and_with_plain_characters(tour):
    async with start_of(tour) as game:
        game.app.settings = replace(game.app.settings, drawing="plain")
        await game.resize(120, TALL)
        for step in TOURS[tour]:
            await press(game, step)
            screen = game.app.screen
            assert {char for char in game.text if not char.isascii()} <= set("Å山田"), step

            first, reached = screen.focused, set()
            for _ in screen.focus_chain:
                reached.add(screen.focus_next())
            assert (reached, screen.focused) == (set(screen.focus_chain), first)

            if game.is_asking:
                continue
            await screen.query_one("#body").mount(filler := Text("\n" * 60))
            await game.settle()
            assert_in_sight(game, screen.query("#buttons Button"))
            await filler.remove()


@pytest.mark.parametrize("tour", runs(["forms", "practice"], TOURS))
async def test_random_keys_and_clicks_break_nothing(tour):
    chance = random.Random(tour)
    keys = [*"ivy12-[/k?", "Enter", "Enter", "Space", "Tab", "Up", "Down", "Down", "Left", "Right", "Escape"]
    async with start_of(tour) as game:
        await press(game, TOURS[tour][0])
        for _ in range(runs(15, 150)):
            game.time.now += 1
            if not isinstance(game.app.screen, MenuScreen):
                await game.app.pop_screen()
                await game.settle()
            elif chance.random() < 0.8:
                await press(game, chance.choice(keys))
            else:
                await game.click((chance.randrange(80), chance.randrange(23)))
            if game.app.return_code is not None:
                break
            assert game.widths == {80}
            assert all(len(field.value) <= field.limit for field in game.app.screen.query(TextField))
        assert not game.app.return_code
