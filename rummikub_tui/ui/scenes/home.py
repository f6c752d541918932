"""The home screen, with the list of saved matches."""

from collections.abc import Hashable
from itertools import islice
from pathlib import Path

from rummikub_tui.engine.errors import BadInput
from rummikub_tui.engine.rules import STANDARD_RULES
from rummikub_tui.engine.setup import DEFAULT_ROUNDS
from rummikub_tui.session.clock import QUIET_SECONDS
from rummikub_tui.session.dealing import fresh_dealer
from rummikub_tui.session.words import signed
from rummikub_tui.storage.library import (
    Entry,
    Unreadable,
    delete_match,
    entries,
    last_setup,
    latest,
    resume_match,
)
from rummikub_tui.storage.loading import load_match
from rummikub_tui.storage.match_file import MatchFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit, fit_name
from rummikub_tui.ui.scenes.drawing.controls import Button, Press, draw_buttons, draw_footer
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.drawing.tiles import draw_word, word_size
from rummikub_tui.ui.scenes.match_flow import match_scene
from rummikub_tui.ui.scenes.practice_menu import PracticeMenuScene
from rummikub_tui.ui.scenes.replay import ReplayScene
from rummikub_tui.ui.scenes.rules import RulesScene
from rummikub_tui.ui.scenes.setup import SetupScene
from rummikub_tui.words.files import damage_sentence

NEW = keys.Command(("n",), "new", "New match", "set up a new match")
RESUME = keys.Command(("r",), "resume_latest", "Resume", "resume the latest unfinished match")
PRACTICE = keys.Command(("p",), "practice", "Practice", "lessons and puzzles")
PAGE = keys.Command(("pageup", "pagedown"), "page", "", "newer and older matches", "PageUp/Down", True)
QUIT = keys.QUIT._replace(help="quit")
LOADED_AT_A_TIME = 8
WELCOME = "Arrows and Enter, a letter or a click. New to the game? Practice has lessons."


def _path(entry: Entry | Unreadable) -> Path:
    return entry.summary.path if isinstance(entry, Entry) else entry.path


def _unfinished(entry: Entry | Unreadable) -> bool:
    return isinstance(entry, Entry) and entry.can_go_on


def _problem(entry: Entry | Unreadable) -> str | None:
    if isinstance(entry, Unreadable):
        return str(entry.error).replace(str(entry.path), entry.path.name)
    return entry.summary.damage and damage_sentence(entry.summary.damage)


class HomeScene(Scene):
    commands = (NEW, RESUME, PRACTICE, keys.RULES, PAGE, keys.ARROWS, keys.NEXT, keys.CHOOSE, keys.HELP, QUIT)

    def __init__(self) -> None:
        super().__init__()
        self.matches: list[Entry | Unreadable] = []
        self._loading: object | None = None
        self._first_shown = 0
        self._rows = 1
        self._message = ""
        self._to_delete: Path | None = None
        self._asked_at = 0.0

    @property
    def asks_to_confirm(self) -> bool:
        return self._to_delete is not None

    def shown(self) -> None:
        """Loading replays every match, so it happens in the background, the latest first."""
        self._loading = source = entries()
        found: list[Entry | Unreadable] = []
        shown_before = len(self.matches)

        def more() -> list[Entry | Unreadable]:
            return list(islice(source, LOADED_AT_A_TIME))

        def add(loaded: list[Entry | Unreadable]) -> None:
            if self._loading is not source:
                return
            found.extend(loaded)
            is_all = len(loaded) < LOADED_AT_A_TIME
            # The old list stays until the new one is as long, so that the player keeps their place in it.
            if is_all or len(found) >= shown_before:
                self.matches = sorted(
                    (e for e in found if _path(e).exists()), key=lambda entry: not _unfinished(entry)
                )
            if not is_all:
                self.host.in_background(more, add)

        self.host.in_background(more, add)

    def hidden(self) -> None:
        self._loading = None

    def key(self, key: str) -> None:
        self._message = ""
        super().key(key)
        if self.cursor != Press("delete", (self._to_delete,)) or key == "escape":
            self._to_delete = None

    def press(self, press: Press) -> None:
        if press.action not in ("delete", "choose"):
            self._to_delete = None
        self._message = ""
        try:
            super().press(press)
        except BadInput as error:
            self._message = str(error)

    def scroll(self, rows: int) -> None:
        self._first_shown = max(0, min(len(self.matches) - self._rows, self._first_shown + rows))

    def do_scroll(self, rows: int) -> None:
        self.scroll(rows)

    def do_page(self, key: str) -> None:
        self.scroll(self._rows if key == "pagedown" else -self._rows)

    def do_new(self) -> None:
        last = last_setup()
        remembered = (last.seats, last.rounds, last.rules) if last else ((), DEFAULT_ROUNDS, STANDARD_RULES)
        self.host.open(SetupScene(*remembered, fresh_dealer()))

    def do_resume_latest(self) -> None:
        self.do_resume(latest(unfinished=True).entry.summary.path)

    def do_resume(self, path: Path) -> None:
        self.host.open(match_scene(resume_match(path), self.host.time))

    def do_rematch(self, path: Path) -> None:
        setup = load_match(path).header.setup
        self.host.open(match_scene(MatchFile.create(setup, fresh_dealer()), self.host.time))

    def do_replay(self, path: Path) -> None:
        self.host.open(ReplayScene(load_match(path)))

    def do_delete(self, path: Path) -> None:
        now = self.host.time.steady()
        if self._to_delete == path and now - self._asked_at >= QUIET_SECONDS:
            self._to_delete = None
            delete_match(next(entry for entry in self.matches if path in entry.paths))
            self.matches = [entry for entry in self.matches if _path(entry) != path]
        else:
            self._to_delete, self._asked_at = path, now

    def do_practice(self) -> None:
        self.host.open(PracticeMenuScene())

    def do_rules(self) -> None:
        self.host.open(RulesScene())

    def paint(self, canvas: Canvas) -> None:
        logo = word_size(canvas).height
        self._rows = (canvas.height - logo - 11) // 2
        listed = min(len(self.matches), self._rows)
        y = 1 + (canvas.height - logo - 11 - 2 * listed) // 2
        draw_word(canvas, y, "RUMMIKUB")
        canvas.centre(y + logo + 1, "Rummikub for 2 to 4 players at one terminal", Paint.FAINT)
        draw_buttons(canvas, y + logo + 3, [c.button() for c in (NEW, RESUME, PRACTICE, keys.RULES, QUIT)])
        self.scroll(0)
        width = min(canvas.width - 2, 110)
        for row, entry in enumerate(self.matches[self._first_shown :][:listed]):
            self._paint_entry(canvas, (canvas.width - width) // 2, y + logo + 6 + 2 * row, width, entry)
        paging = [
            Button("▲ Newer", Press("scroll", (-listed,))),
            Button("▼ Older", Press("scroll", (listed,))),
        ]
        buttons = [*(paging if len(self.matches) > listed else []), keys.HELP.button()]
        if self._to_delete:
            draw_footer(canvas, buttons, "Press it again to delete this match for good.", Paint.GOLD)
        elif problem := self._message or self._problem_at(self.cursor):
            draw_footer(canvas, buttons, problem, Paint.BAD)
        else:
            draw_footer(canvas, buttons, WELCOME)

    def _problem_at(self, cursor: Hashable) -> str | None:
        paths = cursor.args if isinstance(cursor, Press) else ()
        return next((_problem(entry) for entry in self.matches if _path(entry) in paths), None)

    def _paint_entry(self, canvas: Canvas, x: int, y: int, width: int, entry: Entry | Unreadable) -> None:
        buttons = [
            Button(
                "Sure? " if self._to_delete == _path(entry) else "Delete", Press("delete", (_path(entry),))
            )
        ]
        if isinstance(entry, Entry):
            ledger = entry.summary
            again = Button("Rematch", Press("rematch", (_path(entry),)))
            first = (
                again if ledger.finished else Button("Resume ", Press("resume", (_path(entry),)), lit=True)
            )
            buttons[:0] = [first, Button("Replay", Press("replay", (_path(entry),)))]
            state = (
                "finished" if ledger.finished else f"round {len(ledger.rounds) + 1} of {ledger.round_limit}"
            )
            title = "  ".join(
                f"{'★ ' * (seat in ledger.leaders)}{fit_name(name, 16)} {signed(total)}"
                for seat, (name, total) in enumerate(zip(ledger.players, ledger.totals, strict=True))
            )
            detail = _problem(entry) or f"{ledger.started:%d %b %Y, %H:%M}, {state}"
        else:
            title, detail = _path(entry).name, _problem(entry) or ""
        buttons_width = sum(button.width + 1 for button in buttons)
        canvas.put(x, y, fit(title, width - buttons_width - 1), bold=_unfinished(entry))
        detail = detail.removeprefix(f"{_path(entry).name}: ")
        canvas.put(x + 2, y + 1, fit(detail, width - 2), Paint.BAD if _problem(entry) else Paint.FAINT)
        draw_buttons(canvas, y, buttons, x + width - buttons_width)
