"""What each player missed in a round that is over, with each miss ready to be tried."""

from collections.abc import Hashable
from functools import partial

from rummikub_tui.engine.english import counted
from rummikub_tui.engine.match import Match
from rummikub_tui.puzzles.review import Miss, missed_chances
from rummikub_tui.ui import keys
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.ui.scene import Scene
from rummikub_tui.ui.scenes.drawing.canvas import Canvas, fit_names
from rummikub_tui.ui.scenes.drawing.controls import (
    Button,
    Press,
    draw_button,
    draw_buttons,
    draw_footer,
    draw_title,
    page_of,
)
from rummikub_tui.ui.scenes.drawing.palette import Paint
from rummikub_tui.ui.scenes.page import BACK_BUTTON

TRY = keys.Command(tuple("123456789"), "try_key", "", "try that turn as a puzzle", "1 to 9", passes_key=True)
NEXT_PLAYER = keys.Command(("n",), "next_player", "Next player", "the next player's misses")
MORE = keys.Command(("m",), "more", "More", "the next page of misses")
PAGE_LENGTH = len(TRY.keys)


class ReviewScene(Scene):
    commands = (TRY, NEXT_PLAYER, MORE, *keys.MENU)

    def __init__(self, match: Match, round_index: int) -> None:
        super().__init__()
        self._seats, self._round_index = match.setup.seats, round_index
        self._round = match.rounds[round_index]
        self._misses: tuple[Miss, ...] | None = None
        self._seat = self._page = 0

    def first_shown(self) -> None:
        self.host.in_background(partial(missed_chances, self._round), self._receive)

    def _receive(self, misses: tuple[Miss, ...]) -> None:
        self._misses = misses
        self.do_player(next((miss.seat for miss in misses if not self._seats[miss.seat].computer), 0))

    def _own(self, seat: int) -> list[Miss]:
        return [miss for miss in self._misses or () if miss.seat == seat]

    def _listed(self) -> list[Miss]:
        return self._own(self._seat)[self._page * PAGE_LENGTH :][:PAGE_LENGTH]

    def home_cursor(self, stops: list[Hashable]) -> Hashable:
        return Press("try", (0,)) if self._listed() else BACK_BUTTON.press

    def do_player(self, seat: int) -> None:
        self._seat, self._page, self.cursor = seat, 0, None

    def do_next_player(self) -> None:
        self.do_player((self._seat + 1) % len(self._seats))

    def do_more(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * PAGE_LENGTH < len(self._own(self._seat)) else 0

    def do_try_key(self, key: str) -> None:
        self.do_try(int(key) - 1)

    def do_try(self, index: int) -> None:
        for miss in self._listed()[index : index + 1]:
            title = f"Turn {miss.turn + 1} of round {self._round_index + 1}"
            self.host.open(PositionScene(miss.position, self._round.rules, title))

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, f"Review of round {self._round_index + 1}", "the biggest misses first")
        page = page_of(canvas)
        names = fit_names([seat.name for seat in self._seats], page.width - 8 * len(self._seats))
        tabs = [
            Button(
                f"{'► ' * (index == self._seat)}{name} ({len(self._own(index))})",
                Press("player", (index,)),
                lit=index == self._seat,
            )
            for index, name in enumerate(names)
        ]
        draw_buttons(canvas, page.y + 1, tabs)
        if self._misses is None:
            canvas.centre(page.y + 8, "Looking through the round…", Paint.FAINT)
        elif not self._listed():
            canvas.centre(page.y + 8, f"{self._seats[self._seat].name} missed nothing.", Paint.GOOD)
        for index, miss in enumerate(self._listed()):
            y = page.y + 3 + 2 * index
            x = draw_button(canvas, page.x + 2, y, Button("Try it", Press("try", (index,)), TRY.keys[index]))
            canvas.put(x + 2, y, f"Turn {miss.turn + 1}", Paint.FAINT)
            canvas.put(x + 12, y, _description(miss), Paint.GOLD if miss.kind == "go out" else Paint.TEXT)
        more = [MORE.button()] if len(self._own(self._seat)) > PAGE_LENGTH else []
        draw_footer(
            canvas,
            [BACK_BUTTON, NEXT_PLAYER.button(), *more],
            "A number tries that turn as a puzzle." if self._listed() else "",
        )


def _description(miss: Miss) -> str:
    could = {"go out": "gone out with", "open": "opened with", "more": "played"}[miss.kind]
    return f"Could have {could} {counted(miss.possible, 'tile')}; played {miss.played or 'none'}."
