"""The saved matches as a list, and the screen for one of them."""

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content

from rummikub_tui.i18n.language import say, say_count, translate
from rummikub_tui.i18n.names import shown_name
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.storage.library import saved_matches as library
from rummikub_tui.storage.library.copies import ListedMatch
from rummikub_tui.storage.library.saved_matches import UnreadableFile, resume_match
from rummikub_tui.storage.matches.match_file import MatchFile, read_match
from rummikub_tui.ui import keys
from rummikub_tui.ui.drawing.text import fit_names
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.match.look_back import LookBackScene
from rummikub_tui.ui.screens.menu import MenuScreen
from rummikub_tui.ui.widgets.basics import MenuList, Text
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.ui.widgets.tables import NamesAndFigures
from rummikub_tui.words.common import day_and_time, explain, signed
from rummikub_tui.words.files import shown_path

ROWS_AHEAD = 20
LINE_WIDTH, SCORE_WIDTH = 68, 8


class MatchList(MenuList):
    """The saved matches, unfinished ones first. Rows are made only as the player scrolls near them."""

    DEFAULT_CSS = """
    MatchList {
        width: 76;
        max-height: 10;
        border: round $game-faint;
        background: $game-felt;
        text-wrap: nowrap;
        text-overflow: ellipsis;
    }
    """

    def __init__(self) -> None:
        super().__init__(id="matches", markup=False)
        self.border_title = say("Saved matches")
        self.entries: list[ListedMatch | UnreadableFile] = []
        self.display = False

    def show(self, entries: list[ListedMatch | UnreadableFile]) -> None:
        made, place = self.entries[: self.option_count], self.highlighted or 0
        self.entries = sorted(
            entries, key=lambda entry: not (isinstance(entry, ListedMatch) and entry.can_go_on)
        )
        self.display = bool(entries)
        if self.entries[: len(made)] != made:
            # The cursor stays with its match, or Enter could open one that has just slipped under it.
            paths = [entry.paths for entry in self.entries[: len(made) + ROWS_AHEAD]]
            place = paths.index(made[place].paths) if self.has_focus and made[place].paths in paths else 0
            self.clear_options()
        self._make_rows(place)
        self.highlighted = place if entries else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave Up and Down to the screen at the ends of the list, so that they lead out of it."""
        ends = {"cursor_up": 0, "cursor_down": len(self.entries) - 1}
        return action not in ends or self.highlighted != ends[action]

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._make_rows(int(new_value + self.size.height) // 2)

    def _make_rows(self, place: int) -> None:
        if place + ROWS_AHEAD // 2 >= self.option_count:
            self.add_options(map(_row, self.entries[self.option_count : place + ROWS_AHEAD]))


class SavedMatchScreen(MenuScreen[None]):
    DEFAULT_CSS = """
    SavedMatchScreen {
        #scores { margin: 0 8 1 8; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [bind(keys.LOOK_BACK, "look_back")]
    AUTO_FOCUS = ".-primary, #back"

    def __init__(self, entry: ListedMatch | UnreadableFile) -> None:
        super().__init__()
        self._entry = entry
        self._match = entry.summary if isinstance(entry, ListedMatch) else None

    def heading(self) -> str:
        entry = self._entry
        return _state(entry) if isinstance(entry, ListedMatch) else shown_path(entry.path.name)

    def guide(self) -> str:
        return shown_path(self._entry.paths[0].parent) if _problem(self._entry) else ""

    def compose_body(self) -> ComposeResult:
        if match := self._match:
            rows = [
                [f"{'★' if at in match.leaders else ' '} {shown_name(name)}", str(won), signed(total)]
                for at, (name, won, total) in enumerate(
                    zip(match.players, match.rounds_won, match.totals, strict=True)
                )
            ]
            yield NamesAndFigures(["", say("Rounds won"), say("Points")], rows, id="scores")
        if problem := _problem(self._entry):
            yield Text(problem, classes="bad centred spaced")

    def compose_buttons(self) -> ComposeResult:
        if match := self._match:
            if not match.finished:
                yield Button(say("Resume"), "primary", action="screen.resume")
            yield Button(say("Rematch"), "primary" if match.finished else "default", action="screen.rematch")
            if not match.pad:
                yield Button(say("Look back"), action="screen.look_back", key=keys.LOOK_BACK)
        yield Button(say("Delete"), action="screen.delete", id="delete")
        yield self.back_button()

    def action_resume(self) -> None:
        assert self._match
        self._play(resume_match, self._match.path)

    def action_rematch(self) -> None:
        assert self._match
        self._play(_rematch, self._match.path)

    def _play(self, open_file: Callable[[Path], MatchFile], path: Path) -> None:
        with self.telling_errors():
            self.app.switch_screen(match_scene(open_file(path), self.game.time))

    def action_look_back(self) -> None:
        if self._match and not self._match.pad:
            with self.telling_errors():
                self.app.push_screen(LookBackScene(read_match(self._match.path)))

    def action_delete(self) -> None:
        if copies := len(self._entry.paths) - 1:
            question = say_count(
                "Delete this match for good, with its {count} copy? "
                "It will no longer count in the standings.",
                "Delete this match for good, with its {count} copies? "
                "It will no longer count in the standings.",
                copies,
            )
        else:
            question = say("Delete this match for good? It will no longer count in the standings.")
        self.confirm(question, self._delete, for_good=True)

    def _delete(self) -> None:
        with self.telling_errors():
            library.delete_match(self._entry)
            self.dismiss()


def _rematch(path: Path) -> MatchFile:
    return MatchFile.create(library.setup_for_rematch(path), fresh_dealer())


def _row(entry: ListedMatch | UnreadableFile) -> Content:
    problem = _problem(entry)
    if isinstance(entry, UnreadableFile):
        return Content(f"{shown_path(entry.path.name)}\n  ! {problem}")
    match = entry.summary
    names = fit_names([*map(shown_name, match.players)], LINE_WIDTH - SCORE_WIDTH * len(match.players))
    scores = "  ".join(
        f"{'★ ' * (player in match.leaders)}{name}: {signed(total)}"
        for player, (name, total) in enumerate(zip(names, match.totals, strict=True))
    )
    detail = f"! {problem}" if problem else _state(entry)
    return Content.assemble((scores, "bold" if entry.can_go_on else ""), f"\n  {detail}")


def _state(entry: ListedMatch) -> str:
    match = entry.summary
    if match.finished:
        how_far = say("finished")
    elif match.points:
        how_far = say("round {round}, to {points} points", round=len(match.rounds) + 1, points=match.points)
    else:
        how_far = say("round {round} of {rounds}", round=len(match.rounds) + 1, rounds=match.round_limit)
    if entry.has_rival and not match.pad:  # nothing else may tell the two apart
        how_far += ", " + say_count("{count} turn", "{count} turns", match.turns)
    return ", ".join([day_and_time(match.started), *([say("score pad")] if match.pad else []), how_far])


def _problem(entry: ListedMatch | UnreadableFile) -> str:
    """Return what is wrong with a file, which is nothing for a sound match."""
    if isinstance(entry, UnreadableFile):
        return explain(entry.error).replace(shown_path(entry.path), shown_path(entry.path.name))
    return translate(entry.summary.damage) if entry.summary.damage else ""
