"""Puzzles, one after another, or the one of the day."""

from collections.abc import Sequence
from functools import partial

from rummikub_tui.engine.messages import minutes
from rummikub_tui.i18n.language import Phrase, all_of, say, say_count
from rummikub_tui.puzzles.maker import daily_puzzle
from rummikub_tui.puzzles.puzzle import PuzzleKind
from rummikub_tui.session.clock import Clock, today
from rummikub_tui.session.practice.exercise import Exercise, Outcome, record
from rummikub_tui.session.practice.supply import Drill, PuzzleSupply, PuzzleToTry
from rummikub_tui.storage.progress.progress_file import ProgressFile
from rummikub_tui.ui.base_app import BaseApp
from rummikub_tui.ui.drawing.text import fit_name
from rummikub_tui.ui.felt.scene import Scene
from rummikub_tui.ui.practice.exercise import ExerciseScene, share_button, skip_button
from rummikub_tui.ui.practice.waiting import WaitingScene, prepared
from rummikub_tui.ui.turn.status import Status
from rummikub_tui.ui.widgets.controls import Button
from rummikub_tui.words.common import day, signed
from rummikub_tui.words.practice import kind_name, progress_warning, tag_name

NAME_WIDTH = 10
DAILY_COUNTS_ONCE = Phrase("You have had today's puzzle, and it counts only once.")


def puzzle_scene(file: ProgressFile, drill: Drill, *, daily: bool = False) -> Scene:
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
        return PuzzleScene(scene.game, file, supply, to_try)
    _order_more(scene, supply)
    return None


def _order_more(scene: Scene, supply: PuzzleSupply) -> None:
    if order := supply.next_job():
        scene.in_background(order, supply.deliver)


class PuzzleScene(ExerciseScene):
    def __init__(self, game: BaseApp, file: ProgressFile, supply: PuzzleSupply, to_try: PuzzleToTry) -> None:
        super().__init__(Exercise(to_try.shown, Clock(game.time, supply.drill.seconds)))
        self._file, self._supply, self._to_try = file, supply, to_try
        self._counts = not (to_try.daily and file.progress.daily(to_try.daily))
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
        if to_try.is_repeat:
            return say("Another try, level {level}", level=level)
        if tag:
            return say("Puzzle: {tag}, level {level}", tag=tag_name(tag), level=level)
        if kind is PuzzleKind.ALL:
            return say("Puzzle, level {level}", level=level)
        return say("{kind}, level {level}", kind=kind_name(kind), level=level)

    def facts(self) -> list[str]:
        """Quitting asks no question, so the cost of leaving stands here from the moment that there is one."""
        name = [fit_name(self._file.player, NAME_WIDTH)] if self._file.player else []
        cost = [say("Leaving costs {points}", points=self._cost)] if self._is_begun and self._cost else []
        return [*name, say("Rating {rating}", rating=self._file.progress.rating), *cost]

    def left_buttons(self) -> Sequence[Button]:
        return [skip_button(), share_button()]

    def action_skip(self) -> None:
        self.confirm_if(self._skipping_question(), self.go_on)

    def leaving_question(self) -> str:
        if self._is_begun and self._cost:
            return say("Leave this puzzle? That lowers your rating by {points}.", points=self._cost)
        # The keys that leave lie among those that name tiles, and another puzzle would take this one's place.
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
        self.completed()
        self.replace(WaitingScene(partial(_next_puzzle, self._file, self._supply)))

    def close(self) -> None:
        """Walking away from a puzzle that one has worked on counts as not solving it."""
        if self._is_begun:
            self.completed()

    def praise(self) -> Status:
        if self._outcome is None:
            return Status(say("Solved!"), DAILY_COUNTS_ONCE())
        also = progress_warning(self._file.notice) or _what_it_brought(self._outcome)
        return Status(_verdict(self._outcome), also)


def _verdict(outcome: Outcome) -> str:
    attempt, time = outcome.attempt, minutes(outcome.attempt.seconds)
    if not attempt.solved:
        said = [say("That is the way.")]
    elif attempt.hints:
        said = [
            say_count(
                "Solved in {time} with {count} hint!",
                "Solved in {time} with {count} hints!",
                attempt.hints,
                time=time,
            )
        ]
    else:
        said = [say("Solved in {time}!", time=time)]
    if outcome.streak > 1:
        said.append(say("That is {streak} in a row.", streak=outcome.streak))
    return " ".join(said)


def _what_it_brought(outcome: Outcome) -> str:
    said = []
    if outcome.rating_change:
        said.append(say("Rating {change}.", change=signed(outcome.rating_change)))
    if outcome.days_until_repeat:
        said.append(
            say_count(
                "It comes back in {count} day, in other colours.",
                "It comes back in {count} days, in other colours.",
                outcome.days_until_repeat,
            )
        )
    if outcome.learned:
        said.append(say("You have learned this one, so it will not come back."))
    if tags := outcome.attempt.puzzle.tags:
        said.append(say("It called for: {tags}.", tags=all_of([tag_name(tag) for tag in tags])))
    return " ".join(said)
