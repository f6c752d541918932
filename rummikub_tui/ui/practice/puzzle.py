"""Puzzles, one after another, or the one of the day."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.binding import BindingType

from rummikub_tui.i18n.language import Phrase, say
from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.clock import Clock, today
from rummikub_tui.session.practice.exercise import Exercise, Outcome, record
from rummikub_tui.session.practice.supply import Drill, PuzzleSupply, PuzzleToTry
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui import keys
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.keys import bind
from rummikub_tui.ui.practice.answer import AnswerScene
from rummikub_tui.ui.practice.exercise import ExerciseScene, share_button, skip_button, solution_button
from rummikub_tui.ui.practice.position import PositionScene
from rummikub_tui.ui.practice.waiting import WaitingScene, prepared
from rummikub_tui.ui.turn.board_scene import THEN_ENTER
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import day
from rummikub_tui.words.practice import (
    can_go_out,
    kind_name,
    praise_for,
    progress_warning,
    tag_name,
    what_it_brought,
)

NAME_WIDTH = 10
DAILY_COUNTS_ONCE = Phrase("You have already tried today's puzzle, and it counts only once.")


def puzzle_scene(file: ProgressFile, drill: Drill, *, daily: bool = False) -> Scene:
    """Return the scene that starts a drill. With `daily`, today's puzzle comes first."""
    supply = PuzzleSupply(drill, file.progress)
    if daily:
        return prepared(_todays_puzzle, lambda game, to_try: PuzzleScene(game, file, supply, to_try))
    return WaitingScene(partial(_next_puzzle, file, supply))


def _todays_puzzle(game: BaseApp) -> PuzzleToTry:
    date = today(game.time)
    puzzle = daily_puzzle(date)
    return PuzzleToTry(puzzle, puzzle, date)


def _next_puzzle(file: ProgressFile, supply: PuzzleSupply, scene: Scene) -> Scene | None:
    if to_try := supply.take(today(scene.game.time)):
        scene_class = DecideScene if to_try.shown.kind is PuzzleKind.DECIDE else PuzzleScene
        return scene_class(scene.game, file, supply, to_try)
    _order_more(scene, supply)
    return None


def _order_more(scene: Scene, supply: PuzzleSupply) -> None:
    if order := supply.next_job():
        scene.in_background(order, supply.deliver)


class PuzzleScene(ExerciseScene):
    """One rated try at a puzzle. It ends solved on the board, or unsolved on the answer."""

    def __init__(self, game: BaseApp, file: ProgressFile, supply: PuzzleSupply, to_try: PuzzleToTry) -> None:
        exercise = Exercise(to_try.shown, Clock(game.time, supply.drill.seconds))
        super().__init__(exercise, with_hints=to_try.shown.kind is not PuzzleKind.DECIDE)
        self._file, self._supply, self._to_try = file, supply, to_try
        self._counts = not (to_try.daily and file.progress.daily(to_try.daily))
        self._time = game.time
        self._outcome: Outcome | None = None

    def on_mount(self) -> None:
        _order_more(self, self._supply)

    def advice(self) -> Status:
        usual = super().advice()
        return usual if self._counts else usual._replace(also=DAILY_COUNTS_ONCE())

    def heading(self) -> str:
        to_try, tag = self._to_try, self._supply.drill.tag
        level, kind = to_try.shown.level, to_try.shown.kind
        if to_try.daily:
            return say("Puzzle of {day}, level {level}", day=day(to_try.daily), level=level)
        # To say that "Can you go out?" is a repeat would hint at a yes, as most failures are a wrong No.
        if to_try.is_repeat and kind is not PuzzleKind.DECIDE:
            return say("Another try, level {level}", level=level)
        if tag:
            return say("Puzzle: {tag}, level {level}", tag=tag_name(tag), level=level)
        if kind is PuzzleKind.ALL:
            return say("Puzzle, level {level}", level=level)
        if kind is PuzzleKind.DECIDE:
            return say("Can you go out? Level {level}", level=level)
        return say("{kind}, level {level}", kind=kind_name(kind), level=level)

    def facts(self) -> list[str]:
        """Return the name and rating, and the cost of leaving, since quitting does not ask about that."""
        name = [fit_name(self._file.player, NAME_WIDTH)] if self._file.player else []
        rating = self._file.progress.rating
        if self._is_begun and self._cost:
            return [*name, say("Rating {rating}, -{points} if you give up", rating=rating, points=self._cost)]
        return [*name, say("Rating {rating}", rating=rating)]

    def left_buttons(self) -> Sequence[Button]:
        return [skip_button(), solution_button(), share_button()]

    def right_buttons(self) -> Sequence[Button]:
        return [Button(say("Try again"), action="screen.again", id="again")]

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#skip").display = not self.done
        for button in self.query("#solution, #again"):
            button.display = self.done

    def earns_badge(self) -> bool:
        return self._outcome is not None and self._outcome.attempt.solved

    def action_skip(self) -> None:
        self.confirm_if(self._skipping_question(), partial(self.show_answer, say("Not solved.")))

    def action_solution(self) -> None:
        self.show_answer("")

    def action_again(self) -> None:
        self.replace(self._another_try())

    def show_answer(self, verdict: str) -> None:
        """Record the try if it is still open, and go to the answer, which opens with this verdict."""
        if not self.done:
            self.completed()
            verdict = f"{verdict} {self._consequences()}".strip()
        puzzle, heading, layout = self.exercise.puzzle, self.heading(), self.first_layout
        again, onward = self._another_try, self._next_scene
        self.replace(AnswerScene(puzzle, heading, verdict, again=again, onward=onward, layout=layout))

    def _another_try(self) -> Scene:
        puzzle, layout = self.exercise.puzzle, self.first_layout
        return PositionScene(puzzle, self._time, self.heading(), layout=layout, onward=self._next_scene)

    def _next_scene(self) -> Scene:
        return WaitingScene(partial(_next_puzzle, self._file, self._supply))

    def leaving_question(self) -> str:
        if self._is_begun and self._cost:
            return say("Leave this puzzle? That lowers your rating by {points}.", points=self._cost)
        # Always ask a typist: the keys that leave lie among those that name tiles, so slips are common.
        may_be_a_slip = not (self.done or self.game.by_mouse)
        return say("Leave this one unsolved?") if may_be_a_slip else super().leaving_question()

    def _skipping_question(self) -> str:
        if self._cost:
            return say("Skip this puzzle? That lowers your rating by {points}.", points=self._cost)
        return super().leaving_question()

    @property
    def _cost(self) -> int:
        return self._file.progress.cost_of_giving_up(self._to_try.counts_as) if self._counts else 0

    @property
    def _is_begun(self) -> bool:
        return self.editor.draft.changed or self.exercise.hints.given > 0 or self.exercise.clock.left == 0

    def completed(self) -> None:
        if self._counts and not self._outcome:
            self._outcome = record(self._file, self.exercise.attempt_at(self._to_try, today(self.game.time)))

    def go_on(self) -> None:
        self.replace(self._next_scene())

    def close(self) -> None:
        """Record a puzzle that the player has worked on, and then walks away from, as not solved."""
        if self._is_begun:
            self.completed()

    def praise(self) -> Status:
        return Status(praise_for(self._outcome) if self._outcome else say("Solved!"), self._consequences())

    def _consequences(self) -> str:
        if self._outcome is None:
            return DAILY_COUNTS_ONCE()
        return progress_warning(self._file.notice) or what_it_brought(self._outcome)


class DecideScene(PuzzleScene):
    """The question "Can you go out?". Until it is answered, nothing shown here depends on the answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind(keys.DRAW, "no_after_enter", Phrase("say No"), THEN_ENTER),
    ]

    def right_buttons(self) -> Sequence[Button]:
        return [Button(say("No"), "primary", action="screen.no", id="no"), *super().right_buttons()]

    def update_widgets(self) -> None:
        super().update_widgets()
        self.query_one("#no").display = not self.done

    def advice(self) -> Status:
        usual = super().advice()
        if self.game.by_mouse or self.editor.draft.broken:
            return usual
        return usual._replace(also=say("{key} and Enter says No.", key=keys.letter(keys.DRAW)))

    def action_hint(self) -> None:
        self.board.remark(say("A hint would give the answer away. Go out, or say No."))

    def action_no_after_enter(self) -> None:
        if not self.done:
            prompt = Status(say("Enter says that you cannot go out."), say("Any other key cancels."), True)
            self.board.await_enter(prompt, self.action_no)

    def action_no(self) -> None:
        self.exercise.said_no = True
        self.show_answer(say("Right!") if self.exercise.solved else say("Not solved."))

    def check(self) -> None:
        draft = self.editor.draft
        if self.stands_solved or (draft.changed and draft.refusal):
            super().check()
        else:
            self.board.remark(say("Your rack is not empty yet. Go out, or say No."))

    def show_answer(self, verdict: str) -> None:
        super().show_answer(f"{verdict} {can_go_out(self.exercise.puzzle)}")
