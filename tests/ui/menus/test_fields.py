"""Typing in a field works as it does anywhere else."""

from textual import events

from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.fields import NameField
from tests.support import latest_match
from tests.ui.menus.support import MARKUP, home, opened, press, saved, setup_form

PERSIAN = "علی\u200cرضا"


EDITS = {
    "ctrl+w": "Anna ",
    "alt+backspace": "Anna ",
    "alt+b X": "Anna XBerg",
    "alt+b alt+b X": "XAnna Berg",
    "shift+backspace": "Anna Ber",
    "ctrl+u": "",
    "Home q?": "q?Anna Berg",
}


class NamesScreen(MenuScreen):
    """Two fields, without the rest of a form."""

    def heading(self):
        return "Names"

    def compose_body(self):
        yield from (NameField(), NameField())


async def test_editing_keys():
    async with opened(NamesScreen) as game:
        for keys, text in EDITS.items():
            await press(game, f"End ctrl+u Anna Space Berg {keys}")
            assert game.app.focused.value == text, keys


async def test_a_click_places_the_cursor():
    async with opened(NamesScreen, "Anna Tab") as game:
        x, y = game.find("Anna")
        await game.click((x + 2, y))
        await press(game, "X")
        assert "AnXna" in game.text


async def test_joiners_and_brackets_stay_in_names():
    async with setup_form() as game:
        for char in PERSIAN:
            game.app.post_message(events.Key(char, char))
        await game.settle()
        await press(game, f"Enter {MARKUP}")
        await game.click("Start the match")
    assert latest_match().match.setup.names == (PERSIAN, MARKUP)


async def test_a_paste_is_one_line_of_text_that_fits():
    async with opened(NamesScreen) as game:
        game.app.post_message(events.Paste("A\x1b[2J\tB" + "o" * 100 + "\nq"))
        await game.settle()
        assert game.app.focused.value == ("A[2J B" + "o" * 100)[:40]


async def test_keys_typed_ahead_of_a_screen_go_to_its_field():
    async with home() as game:
        game.app.post_message(events.Key("enter", "\r"))
        for char in "quinn":
            game.app.post_message(events.Key(char, char))
        await game.settle()
        assert game.app.focused.value == "quinn"


async def test_a_known_name_is_offered_but_taken_only_with_right():
    saved("Annabel", MARKUP)
    async with setup_form("ann") as game:
        assert "annabel" in game.text
        assert "The right arrow accepts" in game.text
        await press(game, "Enter x Right")
        await game.click("Start the match")
    assert latest_match().match.setup.names == ("ann", MARKUP)


async def test_a_number_takes_digits_plus_minus_and_clicks():
    async with setup_form("Enter Enter Enter") as game:
        rounds = game.app.focused
        await press(game, "1x2")
        assert rounds.value == "12"
        await game.pilot.press("plus", "plus", "minus")
        await game.settle()
        assert rounds.value == "13"
        await game.click(game.find_all("+")[1])
        await game.click(game.find("180"))
        await press(game, "45")
        assert game.app.focused.value == "45"


async def test_without_colour_a_list_shows_where_its_cursor_is(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with setup_form("Tab Enter Down") as game:
        marked = [text for text, style, _ in game.strips[game.find("Level 1")[1]] if style.underline]
        assert "Level 1" in "".join(marked)
        assert not any(style.underline for _, style, _ in game.strips[game.find("Level 2")[1]])


async def test_plus_on_an_empty_own_clock_steps_up_from_everyones_and_minus_comes_back():
    async with setup_form("Enter Enter Enter Enter 45 #more", (80, 44)) as game:
        field = [field for field in game.app.screen.query("Collapsible NumberField") if field.region][-1]
        for sign, value in (("+", "60"), ("-", ""), ("-", "30")):
            await game.click((game.lines[field.region.y].index(sign), field.region.y))
            assert field.value == value


async def test_a_list_closes_unchanged_on_escape_a_click_beside_it_or_leaving_the_window():
    async with setup_form("Tab") as game:
        field = game.app.focused
        ways = [
            lambda: press(game, "Escape"),
            lambda: game.click((0, 0)),
            lambda: game.click("▲"),
            lambda: leave_window_and_return(game),
        ]
        for close in ways:
            await press(game, "Enter Down q")
            assert "Level 8" in game.text
            await close()
            assert ("Level" in game.text, game.app.focused) == (False, field)


async def leave_window_and_return(game):
    for event in (events.AppBlur(), events.AppFocus()):
        game.app.post_message(event)
        await game.settle()
