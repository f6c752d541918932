"""Choosing what to practise. The next thing to do is in front, and the finer choices are folded away."""

from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import Any, cast

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.content import Content

from rummikub_tui.engine.messages import minutes
from rummikub_tui.engine.rules import Rules
from rummikub_tui.i18n.language import say, say_count, translate
from rummikub_tui.puzzles.lessons import LESSONS, first_match
from rummikub_tui.puzzles.progress import Progress
from rummikub_tui.puzzles.puzzle import LEVELS, PuzzleKind
from rummikub_tui.puzzles.tags import TAGS
from rummikub_tui.session.clock import today
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.session.practice.supply import Drill
from rummikub_tui.storage.matches.match_file import MatchFile
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.match.flow import match_scene
from rummikub_tui.ui.menus.practice.position import PositionScreen
from rummikub_tui.ui.menus.practice.progress import ProgressScreen, lessons_done
from rummikub_tui.ui.menus.reading import PeopleFound, find_people
from rummikub_tui.ui.practice.lesson import LessonScene
from rummikub_tui.ui.practice.puzzle import puzzle_scene
from rummikub_tui.ui.practice.rush import rush_scene
from rummikub_tui.ui.screens.form import FormScreen
from rummikub_tui.ui.widgets.basics import ButtonRow, LabelledRow
from rummikub_tui.ui.widgets.controls import Button, Collapsible, Select
from rummikub_tui.ui.widgets.fields import NameField
from rummikub_tui.words.practice import kind_name, progress_warning, tag_name

CLOCKS = (0, 30, 60, 120, 300)


class NewName(Enum):
    """The last choice in the list of who is practising."""

    WANTED = auto()


class PracticeScreen(FormScreen[None]):
    """The practice menu. It is a form only while a new name is typed in place of the list of names."""

    DEFAULT_CSS = """
    PracticeScreen {
        ButtonRow > Button { width: 20; }
        LabelledRow > .label { width: 22; padding-left: 1; }
        NameField { width: 28; }
        .pair { margin-bottom: 1; }
        .pair > Select { width: 36; margin-right: 1; }
        .pair > Button { width: 36; margin-right: 1; padding-left: 1; text-align: left; }
    }
    """
    AUTO_FOCUS = ".-primary"

    def __init__(self, file: ProgressFile, rules: Rules) -> None:
        """Make the menu. `rules` has the clock of every exercise, and the rules for one's own positions."""
        super().__init__()
        self._file, self._rules = file, rules
        self._is_naming = self._is_expanded = self._is_stale = False
        self._people: list[str] = []  # found in a thread, since that reads every saved match

    def heading(self) -> str:
        return say("Practice")

    def guide(self) -> str:
        if self.focused_id == "who":
            return say("Each name has its own lessons, rating and puzzles to repeat.")
        return ""

    def compose_body(self) -> ComposeResult:
        progress, day = self._file.progress, today(self.game.time)
        upcoming = next(
            (at for at, lesson in enumerate(LESSONS) if lesson.name not in progress.lessons), None
        )
        front = "puzzles" if upcoming is None else "lessons"

        def line(id: str, label: str, action: str, about: str) -> ButtonRow:
            return ButtonRow(
                Button(label, "primary" if id == front else "default", action=f"screen.{action}", id=id),
                about,
            )

        # Translators: these four are buttons of at most 17 characters.
        yield line("lessons", say("Lessons"), f"lesson({upcoming or 0})", _about_lessons(progress, upcoming))
        yield line("puzzles", say("Puzzles"), "puzzles", _about_puzzles(progress, day))
        yield line("daily", say("Daily puzzle"), "daily", _about_daily(progress, day))
        yield line("rush", say("Rush"), "rush", _about_rush(progress))
        yield LabelledRow(say("Who is practising"), self._who())
        yield Collapsible(say("More"), self._compose_more, not self._is_expanded)

    def _compose_more(self) -> ComposeResult:
        yield HorizontalGroup(
            Select(_lesson_labels(self._file.progress), None, id="lesson"),
            Select(_drill_labels(), Drill(), id="drill"),
            classes="pair",
        )
        clocks = {seconds: _clock(seconds) for seconds in sorted({self._rules.seconds, *CLOCKS})}
        yield HorizontalGroup(
            Button(say("Own position"), action="screen.own_position", id="own"),
            Select(clocks, self._rules.seconds, id="clock"),
            classes="pair",
        )

    def compose_buttons(self) -> ComposeResult:
        yield Button(say("Progress"), action="screen.progress", id="progress")
        yield self.back_button()

    def submit(self) -> None:
        self._switch_to(self.query_one(NameField).value)

    def action_back(self) -> None:
        if self._is_naming:
            self._switch_to(self._file.player)
        else:
            self.dismiss()

    def rebuild(self) -> None:
        self._is_expanded = any(not more.collapsed for more in self.query(Collapsible))
        super().rebuild()

    def on_mount(self) -> None:
        find_people(self, self._file)

    @on(PeopleFound)
    def _offer_people(self, found: PeopleFound) -> None:
        self._people = found.names
        for who in self.query("Select#who").results(Select):
            with who.prevent(Select.Changed):
                who.set_options((Content(label), each) for each, label in self._people_labels().items())
                who.value = self._file.player

    @on(events.ScreenResume)
    def _catch_up(self) -> None:
        if self._is_stale:
            self.rebuild()
        self._is_stale = True
        self.tell(progress_warning(self._file.notice), bad=True)

    def _who(self) -> NameField | Select[str | NewName | None]:
        if self._is_naming:
            return NameField(placeholder=say("Type a name, then Enter"), id="who")
        return Select(self._people_labels(), self._file.player, id="who")

    def _people_labels(self) -> dict[str | NewName | None, str]:
        people: dict[str | NewName | None, str] = {None: say("No name")}
        people |= {name: name for name in (*self._people, *self._file.people)}
        return people | {NewName.WANTED: say("Someone new…")}

    def _switch_to(self, person: str | NewName | None) -> None:
        if person is not NewName.WANTED:
            known = {name.casefold(): name for name in self._people}
            self._file.switch_to(person and known.get(person.strip().casefold(), person))
        self._is_naming = person is NewName.WANTED
        self.tell("")
        self.rebuild()

    def on_select_changed(self, event: Select.Changed) -> None:
        chosen = cast(Any, event.value)
        match event.select.id:
            case "who":
                self._switch_to(chosen)
            case "clock":
                self._rules = replace(self._rules, seconds=chosen)
            case "lesson":
                self.action_lesson(chosen or 0)
            case "drill":
                self._drill(chosen)

    def action_puzzles(self) -> None:
        self._drill(Drill(repeats_first=True))

    def action_daily(self) -> None:
        self._drill(Drill(), daily=True)

    def action_rush(self) -> None:
        self.app.push_screen(rush_scene(self._file))

    def action_lesson(self, index: int) -> None:
        self.app.push_screen(LessonScene(self._file, index, self._start_first_match))

    def _start_first_match(self) -> None:
        """Put the match in this menu's place, so that it leads home like any other."""
        setup = first_match(self._file.player or say("Player {number}", number=1))
        self.app.switch_screen(match_scene(MatchFile.create(setup, fresh_dealer()), self.game.time))

    def _drill(self, drill: Drill, *, daily: bool = False) -> None:
        self.app.push_screen(
            puzzle_scene(self._file, replace(drill, seconds=self._rules.seconds), daily=daily)
        )

    def action_own_position(self) -> None:
        self.app.push_screen(PositionScreen(self._rules))

    def action_progress(self) -> None:
        self.app.push_screen(ProgressScreen(self._file.progress, self._file.player), self._drill_technique)

    def _drill_technique(self, tag: str | None) -> None:
        if tag:
            self._drill(Drill(tag=tag))


def _lesson_labels(progress: Progress) -> dict[int | None, str]:
    labels: dict[int | None, str] = {None: say("Choose a lesson…")}
    for index, lesson in enumerate(LESSONS):
        labels[index] = f"{'✓' if lesson.name in progress.lessons else ' '} {translate(lesson.title)}"
    return labels


def _drill_labels() -> dict[Drill, str]:
    return (
        {Drill(): say("Choose a kind of puzzle…")}
        | {Drill(level): say("Level {number}", number=level) for level in LEVELS}
        | {Drill(kind=kind): kind_name(kind) for kind in PuzzleKind if kind is not PuzzleKind.ALL}
        | {Drill(tag=tag): say("Technique: {name}", name=tag_name(tag)) for tag in TAGS}
    )


def _clock(seconds: int) -> str:
    return say("Clock: {time}", time=minutes(seconds)) if seconds else say("No clock")


def _about_lessons(progress: Progress, upcoming: int | None) -> str:
    if upcoming is None:
        return say("{share} done.", share=lessons_done(progress))
    title = translate(LESSONS[upcoming].title)
    return say("{share} done. Next: {title}.", share=lessons_done(progress), title=title)


def _about_puzzles(progress: Progress, day: date) -> str:
    if due := len(progress.due(day)):
        return say_count(
            "{count} to try again. Your rating is {rating}.",
            "{count} to try again. Your rating is {rating}.",
            due,
            rating=progress.rating,
        )
    return say("Play all the tiles. Your rating is {rating}.", rating=progress.rating)


def _about_daily(progress: Progress, day: date) -> str:
    if (attempt := progress.daily(day)) is None:
        return say("The same for everyone today.")
    if attempt.solved:
        return say("Done today, solved in {time}.", time=minutes(attempt.seconds))
    return say("Not solved. Try it again, or see the solution.")


def _about_rush(progress: Progress) -> str:
    if progress.rushes:
        return say("Three minutes. Your best is {best}.", best=progress.best_rush)
    return say("As many as you can in three minutes.")
